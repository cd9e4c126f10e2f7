/* The YAML that Unity writes: nested maps and lists, by indentation or in brackets. */

#pragma once

#include "doc/formats/common/span-tree.h"

/* The root's children are the top-level keys. An item of a list has its dash for a key, or an empty
 * key where the list is in brackets. Errors give the line and column. */
NfSpanNode *nf_yaml_parse (const char *text, GError **error);
