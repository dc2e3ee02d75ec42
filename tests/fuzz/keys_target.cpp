// A server's key file.

#include "server/service/key_file.hpp"
#include "tests/fuzz/target.hpp"

namespace forestep::fuzz::keys {
namespace {

Bytes file_with(const protocol::Key& key) {
  return as_bytes("forestep secret server key 1\n" + net::to_text(key) + "\n");
}

void run(ByteView input) {
  const protocol::Key key = service::parse_key_file(as_text(input));
  require(must_accept([&] { return service::parse_key_file(as_text(file_with(key))); }) == key,
          "a key that was read can be written");
}

std::vector<Bytes> seeds() {
  return {file_with({1, 2, 0xAB})};
}

const Registration registration{{"keys", run, seeds, mutate_text}};

}  // namespace
}  // namespace forestep::fuzz::keys
