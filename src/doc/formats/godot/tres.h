/* The text of Godot's resources and scenes: sections of “key = value” under bracketed headings. */

#pragma once

#include "doc/formats/common/span-tree.h"

/* A path with this scheme starts at the folder that has the project's file. */
#define NF_GODOT_SCHEME "res://"
#define NF_GODOT_PROJECT "project.godot"

/* The root's children are the sections. A section's key is its tag, and its value runs from its
 * bracket to the end of its last property. Its first child is its heading, and the rest are its
 * properties. Values are not parsed further. Errors give the line and column. */
NfSpanNode *nf_tres_parse (const char *text, GError **error);

/* The attribute in the heading of `section`, or NULL. */
const NfSpanNode *nf_tres_attribute (const NfSpanNode *section, const char *key);

/* What is between the parentheses where the value of `node` is `function(...)`; otherwise absent.
 * `node` may be NULL. */
NfSpan nf_tres_arguments (const NfSpanNode *node, const char *function);
