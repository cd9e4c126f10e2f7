/* The values of options. Each parser leaves its result alone where `text` is NULL. */

#pragma once

#include "doc/formats/interface/format.h"
#include "doc/project-io/open.h"

gboolean
nf_parse_int (const char *option, const char *text, int min, int max, int *value, GError **error);
gboolean nf_parse_size (const char *option, const char *text, NfSize *size, GError **error);
gboolean nf_parse_scale (const char *text, float *scale, GError **error);
gboolean nf_parse_tint (const char *text, NfDrawOptions *options, GError **error);
gboolean nf_parse_target (const char *text, const NfFormat **target, GError **error);

/* Checks that `-o` was given and suits a document, or a plain PNG. */
gboolean nf_parse_document_name (const char *text, GError **error);
gboolean nf_parse_image_name (const char *text, GError **error);

/* --border and --fill, which replace what the inputs say. */
typedef struct
{
  char *border_text, *fill_text;
  NfInsets border;
} NfOverrides;

void nf_overrides_add_options (NfOverrides *self, GOptionContext *context);
gboolean nf_overrides_parse (NfOverrides *self, NfOpenOptions *options, GError **error);
void nf_overrides_clear (NfOverrides *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfOverrides, nf_overrides_clear)
