# The forker for Python; proc.Forker has the protocol. A copy leaves serve() and runs the script
# at the top level, so that it has nearly the whole depth of recursion.
import sys

adds_folder = sys.path[0] == ""
del sys.path[:adds_folder]
import _socket, atexit, fcntl, gc, os
import resource  # or wait4 would import it later, and each copy would take it for the script's

# Importing these leaves nothing that runs would share; random seeds itself anew in a copy.
HARMLESS = {"array", "bisect", "collections", "copy", "dataclasses", "decimal", "fractions", "functools", "heapq",
            "itertools", "math", "operator", "queue", "random", "re", "string", "threading", "typing"}


def prepare():
    """Returns the script's code, and imports what it will, unless a file beside it has a library's name."""
    with open(script, "rb") as file:
        code = compile(file.read(), script, "exec", dont_inherit=True)

    beside = {name.partition(".")[0] for name in os.listdir(folder)
              if name.endswith(".py") or "." not in name}
    if not beside & set(getattr(sys, "stdlib_module_names", HARMLESS)) and hasattr(os, "register_at_fork"):
        for name in HARMLESS.intersection(code.co_names):
            __import__(name)
    return code


def serve():
    socket = _socket.socket(_socket.AF_UNIX, _socket.SOCK_STREAM, 0, 3)
    getattr(gc, "freeze", gc.collect)()
    socket.send(b"ready\n")

    while True:
        request, passed, _, _ = socket.recvmsg(1 << 16, _socket.CMSG_SPACE(12))
        if not request:
            os._exit(0)
        files = memoryview(passed[0][2]).cast("i").tolist()

        pid = os.fork()
        if pid == 0:
            socket.close()
            return become(os.fsdecode(request).split("\0"), files)

        try:
            os.setpgid(pid, pid)
        except OSError:
            pass  # the copy was quicker
        for file in files:
            os.close(file)
        socket.send(b"%d\n" % pid)

        _, status, used = os.wait4(pid, 0)
        socket.send(b"%d %d %d\n" % (status, used.ru_maxrss, 1e6 * (used.ru_utime + used.ru_stime)))


def become(request, files):
    """Makes this copy what a fresh process would be, and returns its globals."""
    os.setpgid(0, 0)
    # On Linux, SIGIO ends the group when the harness is gone.
    fcntl.fcntl(4, fcntl.F_SETOWN, -os.getpid())
    fcntl.fcntl(4, fcntl.F_SETFL, os.O_ASYNC | os.O_NONBLOCK)
    try:
        os.read(4, 1)
        os._exit(1)  # it is gone already
    except BlockingIOError:
        pass

    for number, file in enumerate(files):
        os.dup2(file, number)
        os.close(file)
    os.chdir(request[0] or ".")

    sys.argv = request[1:]
    if adds_folder:
        sys.path.insert(0, folder)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, main.__builtins__, main.__cached__ = script, __builtins__, None
    return main.__dict__


def status_of(error):
    if not isinstance(error, SystemExit):
        sys.excepthook(type(error), error, error.__traceback__.tb_next)
        return 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 255
    print(error.code, file=sys.stderr)
    return 1


def flush():
    for stream in sys.stdout, sys.stderr:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def finish(status):
    """Does what a script can see of the interpreter's end. To take all its modules apart would cost most of a run."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()

    # Files that were left open are written as their objects go.
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    vars(sys.modules["__main__"]).clear()
    if len(sys.modules) != len(started_with):
        for name in sys.modules.keys() - started_with:
            del sys.modules[name]
    gc.collect()
    flush()
    os._exit(status)


script = os.path.abspath(sys.argv[1])
folder = os.path.dirname(os.path.realpath(script))
code = prepare()
started_with, status = set(sys.modules), 0
names = serve()
try:
    exec(code, names)
except BaseException as error:
    status = status_of(error)

finish(status)
