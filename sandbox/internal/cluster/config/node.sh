# Runs in the guest, as its first process. When it ends, so does the guest.
set -e

hostname "{{.NodeName}}"
echo "127.0.0.1 localhost" >/etc/hosts
echo "root:x:0:0::/root:/bin/sh" >/etc/passwd
tr -d - </proc/sys/kernel/random/uuid >/etc/machine-id

mkdir -p /dev/pts /dev/shm /var/lib /var/log
busybox mount -t devpts devpts /dev/pts
busybox mount -t tmpfs tmpfs /dev/shm
busybox mount -t tmpfs -o size=75% tmpfs /var/lib
busybox mount -t cgroup2 cgroup2 /sys/fs/cgroup
busybox mount --make-rshared /
ln -s /run /var/run
ulimit -n 1048576

# An interrupt for each packet that was sent costs an emulator more than the packet.
modprobe virtio_net napi_tx=0
modprobe -a virtio_console overlay veth br_netfilter crc32c_generic nf_conntrack_netlink nft_chain_nat
sysctl -q -w net.ipv4.ip_forward=1 net.ipv6.conf.all.disable_ipv6=1 net.ipv6.conf.default.disable_ipv6=1 \
  fs.inotify.max_user_instances=8192
ip link set lo up
ip address add "{{.NodeIP}}/24" dev eth0
ip link set eth0 up
# The other end has no route out.
ip route add default via "{{.ControlPlaneIP}}"

for role in kubelet kube-proxy containerd; do
  ln -s /opt/landfall/components /usr/bin/$role
done
ln -s /opt/landfall/containerd-shim-runc-v2 /opt/landfall/network-policies /usr/bin/

# Unless crun is told that its file is read-only, each call runs a new copy, which an emulator must translate anew.
# It believes that of no file on a tmpfs.
mkdir /opt/crun
busybox mount -t ramfs ramfs /opt/crun
mv /usr/bin/crun /opt/crun/
busybox mount -o remount,ro /opt/crun
export _LIBCONTAINER_CLONED_BINARY=1

# Each serial port leads to a log file outside.
for port in /sys/class/virtio-ports/*; do
  log=/var/log/$(cat "$port/name").log
  touch "$log"
  tail -n +1 -f "$log" >"/dev/${port##*/}" &
done

# Emulated, a switch between threads costs more than most of what they do.
if "{{.Emulated}}"; then
  export GOMAXPROCS=1 GOGC=400 GODEBUG=asyncpreemptoff=1
fi
# Starting pods takes a crowd of processes, which must not starve running pods, the kubelet's probes or kube-proxy.
echo +cpu >/sys/fs/cgroup/cgroup.subtree_control
mkdir /sys/fs/cgroup/runtime /sys/fs/cgroup/kubelet /sys/fs/cgroup/network
echo 10 >/sys/fs/cgroup/runtime/cpu.weight
echo 25 >/sys/fs/cgroup/kubelet/cpu.weight
keep_running() {
  echo 0 >"/sys/fs/cgroup/$1/cgroup.procs"
  shift
  for _ in $(seq 0 "{{.MaxRestarts}}"); do
    chrt -b 0 "$@" >>"/var/log/$1.log" 2>&1 || true
    echo "$1 stopped; its log ends:"
    tail -n 10 "/var/log/$1.log"
  done
  poweroff -f
}
keep_running runtime containerd --config="{{.Run}}/containerd.toml" &
keep_running network kube-proxy --config="{{.Run}}/kube-proxy.yaml" &
# These two give up on a runtime that is not there.
for _ in $(seq 600); do
  [ -S /run/containerd/containerd.sock ] && break
  sleep 0.5
done
keep_running network network-policies --kubeconfig="{{.Run}}/network-policies.kubeconfig" &
keep_running kubelet kubelet --config="{{.Run}}/kubelet.yaml" --kubeconfig="{{.Run}}/kubelet.kubeconfig" --node-ip="{{.NodeIP}}" &
wait
