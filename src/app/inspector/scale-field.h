/* The scale that exports use, and a button that takes over the scale being previewed. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_SCALE_FIELD (nf_scale_field_get_type ())
G_DECLARE_FINAL_TYPE (NfScaleField, nf_scale_field, NF, SCALE_FIELD, NfPanel)
