#include "server/service/key_file.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <future>

#include "shared/os/files.hpp"
#include "tests/core/fault_of.hpp"

namespace forestep::service {
namespace {

namespace fs = std::filesystem;

struct KeyFile : testing::Test {
  ~KeyFile() override {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
  }

  const fs::path folder = fs::temp_directory_path() / ("forestep-key-" + std::to_string(getpid()));
  const fs::path file = folder / "server.key";
};

TEST_F(KeyFile, ServersThatStartAtOnceShareOneThatOnlyItsOwnerCanRead) {
  std::vector<std::future<protocol::Key>> starts(8);
  for (auto& start : starts) start = std::async(std::launch::async, load_or_create_key, file);
  const protocol::Key key = load_or_create_key(file);
  for (auto& start : starts) EXPECT_EQ(start.get(), key);
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(KeyFile, IsReadAsAnEditorSavesIt) {
  const protocol::Key key{1, 2, 3};
  EXPECT_EQ(parse_key_file("\xEF\xBB\xBF"
                           "forestep secret server key 1 \r\n" +
                           net::to_text(key) + "\t\r\n\r\n"),
            key);
}

TEST_F(KeyFile, ADamagedOneIsNamedButNeitherQuotedNorReplaced) {
  const std::string digits = net::to_text(load_or_create_key(file));
  const std::string sound = os::read_file(file, 1000);
  for (const std::string& damaged : {std::string(), digits, sound.substr(0, sound.size() - 2), sound + "0"}) {
    os::write_file(file, damaged);
    const std::string fault = test::fault_of([&] { load_or_create_key(file); });
    EXPECT_THAT(fault,
                testing::AllOf(testing::HasSubstr("server.key: "), testing::HasSubstr("restore the file"),
                               testing::Not(testing::HasSubstr(digits.substr(0, 8)))));
    EXPECT_EQ(os::read_file(file, 1000), damaged);
  }
}

}  // namespace
}  // namespace forestep::service
