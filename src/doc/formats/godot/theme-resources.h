/* The resources listed in a Theme that is being updated. Those that our values need are found, or
 * added under free ids. One is removed along with the last value that used it. */

#pragma once

#include "doc/formats/common/text-patch.h"
#include "doc/formats/godot/theme-values.h"

typedef struct NfThemeResources NfThemeResources;

/* `root` is the patch's text, which has a `resource` section, of a file in `folder`. */
NfThemeResources *
nf_theme_resources_new (NfTextPatch *patch, const NfSpanNode *root, const char *folder);
void nf_theme_resources_free (NfThemeResources *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfThemeResources, nf_theme_resources_free)

/* The id that the property's value would have as an NfThemeValue. */
char *nf_theme_resources_identify (const NfThemeResources *self, const NfSpanNode *property);

/* How the file is to spell `value`. */
const char *nf_theme_resources_use (NfThemeResources *self, const NfThemeValue *value);

/* Says that `text`, with any references in it, goes from the file. */
void nf_theme_resources_release (NfThemeResources *self, NfSpan text);

/* Adds and removes sections. Call it last. */
void nf_theme_resources_write (NfThemeResources *self);
