/* Sets text in a document's font, and loads that again when the document or the file changes.
 * Without one, small art gets a pixel font and large art the desktop's. */

#pragma once

#include "doc/editing/document.h"
#include "doc/screen/lettering.h"

#define NF_TYPE_TYPESETTER (nf_typesetter_get_type ())
G_DECLARE_FINAL_TYPE (NfTypesetter, nf_typesetter, NF, TYPESETTER, GObject)

/* It emits "loaded" when text has come to look different. */
NfTypesetter *nf_typesetter_new (NfDocument *document);

NfLettering nf_typesetter_get_lettering (NfTypesetter *self);

/* Why the document's font is not in use, or NULL. */
const GError *nf_typesetter_get_error (NfTypesetter *self);

gboolean nf_typesetter_is_busy (NfTypesetter *self);
