#!/usr/bin/env bash
# usage: over_ssh.sh HOST COMMAND... FOLDER
# Sends a case folder to HOST, runs COMMAND there with the copy's path, and brings back what it wrote.
# The host needs a POSIX shell, tar and mktemp.
set -euo pipefail
if (($# < 3)); then
  echo "usage: $0 HOST COMMAND... FOLDER" >&2
  exit 2
fi
host=$1
folder=${!#}

# ssh hands its words to a shell, so each is quoted for that.
command=""
for word in "${@:2:$#-2}"; do
  command+="'${word//\'/\'\\\'\'}' "
done

# Standard output carries the files back, so the command prints to standard error. The inputs stay behind.
remote='
folder=$(mktemp -d) || exit
trap '\''rm -rf "$folder"'\'' EXIT
trap "exit 1" HUP PIPE TERM
tar -xf - -C "$folder" || exit
'$command' "$folder" </dev/null >&2
status=$?
cd "$folder" && rm -f run*/in*.bin program.hlo program.mlir && tar -cf - . || exit
exit $status'

answer=$(mktemp "$folder/answer.XXXXXX")
status=0
tar -cf - -C "$folder" --exclude 'answer.*' . | ssh -o BatchMode=yes -- "$host" "$remote" >"$answer" || status=$?
# With -m the files get this machine's time, since a board's clock may be wrong.
[[ ! -s $answer ]] || tar -xmf "$answer" -C "$folder"
rm "$answer"
exit "$status"
