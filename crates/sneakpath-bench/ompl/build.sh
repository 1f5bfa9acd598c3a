#!/bin/sh
# Builds the ST-RRT* harness as target/strrt, against the OMPL 1.7 installed under PREFIX.
set -eu

if [ $# -ne 1 ] || [ ! -d "$1/include/ompl-1.7" ]; then
    echo "usage: $0 PREFIX, where PREFIX/include/ompl-1.7 exists. See docs/benchmarks.md." >&2
    exit 2
fi
prefix=$(cd "$1" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
target=$(cd "$here/../../.." && pwd)/target

mkdir -p "$target"
"${CXX:-c++}" -std=c++17 -O3 -DNDEBUG -Wall -Wextra "$here/strrt.cpp" -o "$target/strrt" \
    -isystem "$prefix/include/ompl-1.7" -isystem "$prefix/include/eigen3" -isystem "$prefix/include" \
    -L "$prefix/lib" -Wl,-rpath,"$prefix/lib" -lompl -pthread
echo "$target/strrt"
