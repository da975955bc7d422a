package proc

import (
	"errors"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const watchInterval = 10 * time.Millisecond

// A group is a job object, which ends its members when its last handle closes.
type group windows.Handle

func startGroup(cmd *exec.Cmd) (group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}

	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = startIn(job, cmd)
	}
	if err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return group(job), nil
}

// startIn lets the command run only once it is in the job, or its first children would be outside.
func startIn(job windows.Handle, cmd *exec.Cmd) error {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.CreationFlags |= windows.CREATE_SUSPENDED
	quoteForShell(cmd)
	if err := cmd.Start(); err != nil {
		return err
	}

	var joinErr error
	handleErr := cmd.Process.WithHandle(func(process uintptr) { joinErr = joinAndResume(job, windows.Handle(process)) })
	err := errors.Join(handleErr, joinErr)
	if err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	return err
}

// Go closes the handle that ResumeThread needs, and to find the thread again takes a snapshot of
// all in the system, which would add tens of milliseconds or more to every time.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func joinAndResume(job, process windows.Handle) error {
	if err := windows.AssignProcessToJobObject(job, process); err != nil {
		return os.NewSyscallError("AssignProcessToJobObject", err)
	}

	result, _, _ := resumeProcess.Call(uintptr(process))
	status := windows.NTStatus(result)
	if status != windows.STATUS_SUCCESS {
		return os.NewSyscallError(resumeProcess.Name, status)
	}
	return nil
}

func (g group) kill() { _ = windows.TerminateJobObject(windows.Handle(g), 1) }

func (g group) release() { _ = windows.CloseHandle(windows.Handle(g)) }

// Windows has no job control. Its monotonic clock goes on in sleep, which the pulse finds.
func followJobControl() {}

func awaitSignals() {}

// memory returns the peak of committed memory, the nearest figure that a job keeps.
func (g group) memory(uint64) uint64 {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	_ = windows.QueryInformationJobObject(windows.Handle(g), windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)), nil)
	return uint64(limits.PeakJobMemoryUsed)
}

func (g group) cpu() time.Duration {
	// This is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, whose times are in units of 100 ns.
	var account struct {
		user, kernel int64
		_            [2]int64
		_            [4]uint32
	}
	_ = windows.QueryInformationJobObject(windows.Handle(g), windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&account)), uint32(unsafe.Sizeof(account)), nil)
	return 100 * time.Duration(account.user+account.kernel)
}

// finalPeak returns the most memory that an ended process held, or 0 if unknown.
func finalPeak(*os.ProcessState) uint64 { return 0 }

// inherit passes a file to the command and returns the number that [Inherited] takes.
func inherit(cmd *exec.Cmd, file *os.File) (uintptr, error) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	handle := file.Fd()
	cmd.SysProcAttr.AdditionalInheritedHandles = append(cmd.SysProcAttr.AdditionalInheritedHandles, syscall.Handle(handle))
	return handle, windows.SetHandleInformation(windows.Handle(handle), windows.HANDLE_FLAG_INHERIT, windows.HANDLE_FLAG_INHERIT)
}

// Inherited opens a file that the parent passed, and keeps it from further children.
func Inherited(number uintptr) *os.File {
	syscall.CloseOnExec(syscall.Handle(number))
	return os.NewFile(number, "inherited")
}

// CPUTime returns 0: Windows counts CPU time in ticks too coarse for short batches.
func CPUTime() time.Duration { return 0 }

// finalCPU returns 0, for the same reason.
func finalCPU(*os.ProcessState) time.Duration { return 0 }

var (
	kernel32  = windows.NewLazySystemDLL("kernel32.dll")
	counter   = kernel32.NewProc("QueryPerformanceCounter")
	frequency = sync.OnceValue(func() int64 { return query(kernel32.NewProc("QueryPerformanceFrequency")) })
)

func query(function *windows.LazyProc) (value int64) {
	_, _, _ = function.Call(uintptr(unsafe.Pointer(&value)))
	return value
}

// Now reads the performance counter, since time.Now moves only with the system's tick.
func Now() time.Duration {
	count, perSecond := query(counter), frequency()
	return time.Duration(count/perSecond)*time.Second + time.Duration(count%perSecond)*time.Second/time.Duration(perSecond)
}

// CPUModel names the processor.
func CPUModel() string { return os.Getenv("PROCESSOR_IDENTIFIER") }
