# `./dev fuzz`: libFuzzer over each parser and the core.

readonly -a FUZZ_PACKAGES=(clang libclang-rt-dev)
readonly -A FUZZ_SEEDS=(
  [atlas]='atlas|xml' [core]=core [engine]='meta|tres|tscn' [image]='aseprite|9.png' [json]=json
  [font]=ttf [photoshop]=psd [skin]=json [theme]='theme.tres'
)

# Seeds are the files that the tests write, and the sample kit as each target gets it.
make_seeds() {
  local -r seeds=$1
  local target

  configure build
  mkdir -p "$seeds"
  NINEFOLD_SEEDS=$seeds meson test -C "$root/build" --suite={codecs,export,formats,project-io,widgets}
  for target in android godot3 godot4 json libgdx rgame texturepacker unity; do
    "$root/build/src/cli/ninefold-cli" export "$root/data/sample/sample.nine.json" \
      --to "$target" --scale 1 -o "$seeds/$target" &>/dev/null
  done
  printf 'F%081d' 0 | tr 0 '\0' >"$seeds/frame.9.png"
}

# fuzz_target TARGET SECONDS. What is learned and what is found stay in build-fuzz/TARGET.
fuzz_target() (
  local -r seeds=$root/build-fuzz/seeds folder=$root/build-fuzz/$1
  local image

  mkdir -p "$folder/corpus" "$folder/art"
  cd "$folder" || exit
  find "$seeds" -size -17k -regextype egrep -regex ".*\.(${FUZZ_SEEDS[$1]})" \
    -exec cp -f --backup=numbered -t corpus {} +
  for image in "$seeds"/*-*.png "$seeds"/json/*.png; do
    image=${image#"$seeds"/}
    cp "$seeds/$image" "${image#*[-/]}"
  done
  cp ui.png art
  # A large image is refused for want of memory, since it would only be slow.
  NINEFOLD_FUZZ=$1 G_DEBUG=fatal-warnings G_SLICE=always-malloc GIO_USE_VFS=local \
    ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=24 \
    ../tests/fuzz/fuzzer corpus -max_total_time="$2" -max_len=4096 -timeout=30 -print_final_stats=1
)

command_fuzz() {
  local -a targets=("${!FUZZ_SEEDS[@]}")
  local -a failed=()
  local target

  if [[ ${1-} == [a-z]* ]]; then
    [[ -v FUZZ_SEEDS[$1] ]] || { usage >&2 && exit 2; }
    targets=("$1")
    shift
  fi
  require "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${FUZZ_PACKAGES[@]}"
  CC=clang configure build-fuzz -Db_sanitize=address,undefined -Db_lundef=false -Deditor=false \
    -Doptimization=1 -Dc_args='-fsanitize=fuzzer-no-link -fno-sanitize-recover=all'
  meson compile -C "$root/build-fuzz" fuzzer
  [[ -f $root/build-fuzz/seeds/frame.9.png ]] || make_seeds "$root/build-fuzz/seeds"
  for target in "${targets[@]}"; do
    fuzz_target "$target" "${1-300}" || failed+=("build-fuzz/$target")
  done
  ((${#failed[@]} == 0)) || { echo "The inputs that failed are in: ${failed[*]}" >&2 && exit 1; }
}
