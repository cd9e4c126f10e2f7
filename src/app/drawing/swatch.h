/* A slice at a given size and scale, drawn smaller where it has less room. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_SWATCH (nf_swatch_get_type ())
G_DECLARE_FINAL_TYPE (NfSwatch, nf_swatch, NF, SWATCH, NfPanel)

/* Draws again only if something differs, or `changes` has NF_CHANGE_VIEW. */
void nf_swatch_show (NfSwatch *self, guint id, NfSize size, float scale, guint changes);
