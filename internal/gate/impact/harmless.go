package impact

import (
	"go/types"
	"slices"
	"strings"
)

// This is the list of what in the standard library stays inside the process. All else is taken to reach
// files, the network or other processes, so a new package or function is refused until it is added.

// harmlessPackages are so in whole, and so is each package below one that ends in a slash.
var harmlessPackages = strings.Fields(`
	bufio bytes cmp compress/ container/ context crypto crypto/aes crypto/cipher crypto/des crypto/ecdh crypto/ecdsa crypto/ed25519
	crypto/elliptic crypto/hkdf crypto/hmac crypto/md5 crypto/pbkdf2 crypto/rand crypto/rc4 crypto/rsa crypto/sha1 crypto/sha256
	crypto/sha3 crypto/sha512 crypto/subtle database/sql/driver embed encoding encoding/ errors flag fmt go/ast go/constant
	go/scanner go/token hash hash/ html image image/ index/suffixarray io io/fs iter log log/slog maps math math/ net/netip net/url
	path reflect regexp regexp/ runtime slices sort strconv strings sync sync/atomic text/scanner text/tabwriter time unicode
	unicode/ unique unsafe weak`)

// harmfulNames are the exceptions in those. A call by reflection may be of any function.
var harmfulNames = strings.Fields(`time.LoadLocation reflect.Value.Call reflect.Value.CallSlice reflect.Value.Seq reflect.Value.Seq2`)

// harmlessNames are functions, variables and whole types of other packages. No file but the
// standard streams can be had without a function that is refused.
var harmlessNames = strings.Fields(`
	os.Args os.Stdin os.Stdout os.Stderr os.Exit os.Getenv os.LookupEnv os.Environ os.Expand os.ExpandEnv os.Getpid os.Getpagesize
	os.IsExist os.IsNotExist os.IsPermission os.IsTimeout os.IsPathSeparator os.File.Read os.File.Write os.File.WriteString
	os.File.ReadFrom os.File.WriteTo os.File.Name os.File.Stat os.File.Seek os.File.Sync os.File.Close syscall.Errno
	path/filepath.Base path/filepath.Clean path/filepath.Dir path/filepath.Ext path/filepath.FromSlash path/filepath.IsAbs
	path/filepath.IsLocal path/filepath.Join path/filepath.Match path/filepath.Rel path/filepath.Split path/filepath.SplitList
	path/filepath.ToSlash path/filepath.VolumeName io/ioutil.Discard io/ioutil.NopCloser io/ioutil.ReadAll
	net.IP net.IPMask net.IPNet net.HardwareAddr net.CIDRMask net.IPv4 net.IPv4Mask net.JoinHostPort net.SplitHostPort
	net.ParseCIDR net.ParseIP net.ParseMAC net/http.Header net/http.CanonicalHeaderKey net/http.StatusText
	runtime/debug.Stack runtime/debug.SetGCPercent runtime/debug.SetMaxStack`)

// IsHarmless reports whether a function or a variable of the standard library is on the list.
func IsHarmless(object types.Object) bool {
	path, name := object.Pkg().Path(), nameOf(object)
	if slices.Contains(harmfulNames, name) {
		return false
	}

	ofType := strings.TrimSuffix(name, "."+object.Name())
	return slices.Contains(harmlessNames, name) || slices.Contains(harmlessNames, ofType) ||
		slices.ContainsFunc(harmlessPackages, func(listed string) bool {
			return path == listed || strings.HasSuffix(listed, "/") && strings.HasPrefix(path, listed)
		})
}

// nameOf writes a method as path.Type.Method.
func nameOf(object types.Object) string {
	name := object.Name()
	if function, ok := object.(*types.Func); ok && function.Signature().Recv() != nil {
		if named, ok := pointee(function.Signature().Recv().Type()).(*types.Named); ok {
			name = named.Obj().Name() + "." + name
		}
	}
	return object.Pkg().Path() + "." + name
}
