/* Changes to parsed YAML. They fail at a layout that Unity does not write, such as a list in
 * brackets that is not empty. */

#pragma once

#include "doc/formats/common/span-tree.h"
#include "doc/formats/common/text-patch.h"

/* `text` as a scalar: plain where that is safe, and otherwise quoted. */
char *nf_yaml_quote (const char *text);

/* Takes out the entries of `node` that are in the set `removed`, and adds `lines` after the rest.
 * Each line ends in a break, and the first is not indented. */
gboolean nf_yaml_edit_entries (NfTextPatch *patch,
                               const NfSpanNode *node,
                               GHashTable *removed,
                               const char *lines);

/* Appends to the child `key`, which is added if need be. */
gboolean nf_yaml_append_under (NfTextPatch *patch,
                               const NfSpanNode *parent,
                               const char *key,
                               const char *lines);

/* Sets or adds `key`. Equal numbers keep their spelling. */
gboolean nf_yaml_set_numbers (NfTextPatch *patch,
                              const NfSpanNode *parent,
                              const char *key,
                              const char *numbers);
