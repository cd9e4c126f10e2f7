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

/* The value under `key` where that of `node` is a dictionary; otherwise absent. `node` may be NULL.
 */
NfSpan nf_tres_entry (const NfSpanNode *node, const char *key);

/* Whether the heading of `section`, which may be NULL, gives this type. */
gboolean nf_tres_has_type (const NfSpanNode *section, const char *type);

/* Whether the file that starts with the section `first` is older than Godot 4. */
gboolean nf_tres_is_godot3 (const NfSpanNode *first);

/* Fails unless the file is a resource of this type, for this version of Godot. */
gboolean nf_tres_check_resource (const NfSpanNode *root,
                                 const char *type,
                                 gboolean is_godot3,
                                 GError **error);

/* The file that a resource in `folder` calls `written`; NULL if that needs a project, and there is
 * none. */
char *nf_tres_resolve (const char *folder, const char *written);
