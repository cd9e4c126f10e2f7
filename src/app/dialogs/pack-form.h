/* The options of packing. It emits "changed". */

#pragma once

#include <adwaita.h>

#include "doc/model/export-preset.h"

#define NF_TYPE_PACK_FORM (nf_pack_form_get_type ())
G_DECLARE_FINAL_TYPE (NfPackForm, nf_pack_form, NF, PACK_FORM, AdwBin)

NfPackOptions nf_pack_form_get (NfPackForm *self);
void nf_pack_form_set (NfPackForm *self, const NfPackOptions *options);

/* Only packing into documents can use half-size levels. */
void nf_pack_form_show_mips (NfPackForm *self);
