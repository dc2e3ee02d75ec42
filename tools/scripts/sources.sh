# shellcheck shell=bash
# The libraries for Windows and the page, which are built from Debian's source packages.

sources_dir=${root:?}/build-sources

# PACKAGE/RELEASE. Bookworm's ENet has no files for Windows.
source_packages=(
  libsdl2/bookworm libsodium/bookworm libzstd/bookworm imgui/bookworm giflib/bookworm xz-utils/bookworm
  fmtlib/bookworm cpp-httplib/bookworm prometheus-cpp/bookworm enet/trixie
)

# These are headers alone, so the system's serve. PACKAGE:PATH-UNDER-/usr/include
header_packages=(
  libglm-dev:glm libtomlplusplus-dev:toml++ libcli11-dev:CLI libxxhash-dev:xxhash.h libstb-dev:stb
  libutfcpp-dev:utf8cpp nlohmann-json3-dev:nlohmann libspdlog-dev:spdlog
)

# PACKAGE:FILE-UNDER-/usr/share/fonts:POSTSCRIPT-NAME
font_packages=(
  fonts-inter:opentype/inter/Inter-Regular.otf:Inter-Regular
  fonts-inter:opentype/inter/Inter-SemiBold.otf:Inter-SemiBold
  fonts-dejavu-core:truetype/dejavu/DejaVuSans.ttf:DejaVuSans
)

# apt gets a list and a state of its own, so the system's are untouched.
need_sources() {
  local entry mirror missing=() state=$sources_dir/apt
  need_packages dpkg-dev:dpkg-source debian-archive-keyring "${header_packages[@]%%:*}" "${font_packages[@]%%:*}"
  mkdir -p "$sources_dir/include" "$state"/{lists/partial,cache,parts,download}
  for entry in "${header_packages[@]}"; do ln -sfn "/usr/include/${entry#*:}" "$sources_dir/include/"; done
  for entry in "${source_packages[@]}"; do [[ -d $sources_dir/${entry%/*} ]] || missing+=("$entry"); done
  ((${#missing[@]})) || return 0

  # shellcheck disable=SC2016 # it is apt's variable
  mirror=${FORESTEP_DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
  [[ -n $mirror ]] || fail "this system's apt knows no mirror of Debian; set FORESTEP_DEBIAN_MIRROR to one's URL"
  say "Fetching Debian's sources of: ${missing[*]%/*}"
  printf "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s %s main\n" \
    "$mirror" bookworm "$mirror" trixie >"$state/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/parts"
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update || fail "could not read Debian's list of source packages"
  for entry in "${missing[@]}"; do
    rm -rf "${state:?}"/download/*
    (cd "$state/download" && "${apt[@]}" source --only-source --download-only "$entry" &&
      dpkg-source --no-check --extract ./*.dsc tree) >"$state/log" 2>&1 || fail "could not fetch $entry: $(tail -n 1 "$state/log")"
    mv "$state/download/tree" "$sources_dir/${entry%/*}"
  done
}

# copy_fonts FOLDER
copy_fonts() {
  local entry file name
  mkdir -p "$1"
  for entry in "${font_packages[@]}"; do
    IFS=: read -r _ file name <<<"$entry"
    cp -pu "/usr/share/fonts/$file" "$1/$name.${file##*.}"
  done
}

# copy_licences FOLDER [SOURCE PACKAGE THAT IS LEFT OUT...]: Debian's statements, and the texts that they refer to.
copy_licences() {
  local entry name folder=$1
  mkdir -p "$folder"
  for entry in "${source_packages[@]%/*}"; do
    [[ " ${*:2} " == *" $entry "* ]] || cp "$sources_dir/$entry/debian/copyright" "$folder/$entry.txt"
  done
  for entry in "${header_packages[@]%%:*}" "${font_packages[@]%%:*}"; do
    cp "/usr/share/doc/$entry/copyright" "$folder/$entry.txt"
  done
}

# copy_common_licences FOLDER
copy_common_licences() {
  local name
  grep -oh 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$1"/*.txt | sort -u | while read -r name; do
    [[ ! -f /usr/share/$name ]] || cp "/usr/share/$name" "$1/${name#*/}.txt"
  done
}
