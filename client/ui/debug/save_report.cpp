#include "client/ui/debug/save_report.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "client/ui/debug/saving.hpp"
#include "client/ui/debug/widgets.hpp"
#include "shared/os/files.hpp"

namespace forestep::debug {

void SaveReport::save(std::string_view name, std::string_view extension, std::string_view contents,
                      std::string_view command) {
  try {
    path_ = save_new_file(os::user_data_directory(), name, extension, contents).string();
    command_ = fmt::format("{} {}", command, shell_word(path_));
    failure_.clear();
  } catch (const std::runtime_error& fault) {
    fail(fault.what());
  }
}

void SaveReport::draw(PanelContext& context) const {
  const auto wrapped = [](const std::string& text, ImVec4 colour) {
    ImGui::PushTextWrapPos(0);
    ImGui::TextColored(colour, "%s", text.c_str());
    ImGui::PopTextWrapPos();
  };
  if (!failure_.empty()) {
    wrapped("Not saved. " + failure_, ui::palette::bad);
  } else if (!path_.empty()) {
    wrapped("Saved as " + path_, ui::palette::good);
    wrapped(command_, ui::palette::text);
    if (!ImGui::SmallButton("Copy the command")) return;
    ImGui::SetClipboardText(command_.c_str());
    context.toast = "Copied";
  }
}

}  // namespace forestep::debug
