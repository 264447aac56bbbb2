// Describes all that a script can use, from the same tables that give it to the script.
#pragma once
#include <string>

namespace boxwright {

/// A definition file for the Lua language server.
std::string luaAnnotations();
/// The manual's page of functions and commands, as Markdown.
std::string scriptReferencePage();

} // namespace boxwright
