#!/bin/sh
# Writes a release's records and saved failures with its binary; see README.md.
set -eu
binary=$(realpath "$1") here=$(realpath "$(dirname "$0")")
folder=$here/$2 scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$folder"
mkdir "$folder/runs" "$folder/fields" "$scratch/bin"
ln -s "$binary" "$scratch/bin/solvebench"
PATH=$scratch/bin:$PATH

cd "$here/.."
go test -c -o "$scratch/bin/double"
solvebench regress toys --base HEAD --solver array --budget 1s --threshold 1000 --out "$scratch/results"

# Status 1 is a finding, which these runs are meant to have.
cd "$scratch"
wrong='wrong=sh -c "solvebench solve maze | sed s/^2/3/"'
printf '1 3\nS.E\n' > small.in
solvebench compare maze --solver array --solver hashed --input small.in --budget 300ms --timeout 300ms \
	--exec 'right=solvebench solve maze' --exec "$wrong" --exec 'slow=sleep 5' || [ $? = 1 ]
solvebench scale maze --shape open --solver array --solver hashed --exec 'slow=sleep 5' --budget 4s --timeout 100ms
solvebench check maze --solver array --exec "$wrong" --cases 20 --shard 1/2 || [ $? = 1 ]
SOLVEBENCH_AS_COMMAND=1 double check double --solver stale --cases 50 || [ $? = 1 ]
SOLVEBENCH_AS_COMMAND=1 double check entries --solver picky || [ $? = 1 ]
solvebench selftest toys --runs 1 --budget 1s

cp -R results/failures "$folder"
cp results/runs/selftest.txt "$folder/runs"
cd "$folder/runs"
solvebench selftest --runs 1 --budget 1s --out .. --json > selftest.json
for kind in compare scale regress check; do
	cp "$scratch"/results/runs/*-$kind-*.txt $kind.txt
	solvebench report $kind.txt --format json > $kind.json
done
