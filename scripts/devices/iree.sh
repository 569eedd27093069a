#!/usr/bin/env bash
# Runs one case folder on IREE's command-line tools. Any arguments before the folder are flags of iree-compile.
set -euo pipefail
cd -- "${!#}"
# pip's wrappers of the tools exit with 256 less the signal that killed them. A shell says 128 plus it.
trap 'status=$?; ((status < 225)) || exit $((384 - status))' EXIT

decline() {
  echo "$1" >unsupported.txt
  exit 0
}

# The types that iree-run-module can pass in and out, by its names for them.
type_name() {
  case $1 in
    pred) echo i1 ;;
    s8 | s16 | s32 | s64) echo "si${1#s}" ;;
    u8 | u16 | u32 | u64) echo "ui${1#u}" ;;
    f16 | bf16 | f32 | f64) echo "$1" ;;
    *) return 1 ;;
  esac
}

[[ -f program.mlir ]] || decline "the program has no StableHLO form"
while read -r _ type _; do
  type_name "$type" >/dev/null || decline "iree-run-module cannot pass $type in or out"
done <run0/signature.txt

status=0
iree-compile program.mlir -o module.vmfb --iree-input-type=stablehlo --iree-input-demote-f64-to-f32=false \
  --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host \
  "${@:1:$#-1}" 2>log.txt || status=$?
if ((status)); then
  lacking=$(grep -Eom1 "failed to legalize operation '(stablehlo|chlo)\.\w+'" log.txt) && decline "$lacking"
  grep -m1 'error:' log.txt >error.txt || echo "iree-compile exited with status $status" >error.txt
  exit "$status"
fi

for run in run*/; do
  flags=()
  while read -r name type dims; do
    if [[ $name == in* ]]; then
      flags+=("--input=${dims:+${dims// /x}x}$(type_name "$type")=@$run$name.bin")
    else
      flags+=("--output=@$run$name.bin")
    fi
  done <"${run}signature.txt"
  iree-run-module --module=module.vmfb --function=main --device=local-sync "${flags[@]}"
done
