/* The selected slices' settings as numbers and choices. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_INSPECTOR (nf_inspector_get_type ())
G_DECLARE_FINAL_TYPE (NfInspector, nf_inspector, NF, INSPECTOR, NfPanel)

void nf_inspector_focus_name (NfInspector *self);

/* Whether the name that was last typed has been refused. */
gboolean nf_inspector_has_name_error (NfInspector *self);
