/* The selected slices' settings as numbers and choices. */

#pragma once

#include <adwaita.h>

#include "app/state/workspace.h"

#define NF_TYPE_INSPECTOR (nf_inspector_get_type ())
G_DECLARE_FINAL_TYPE (NfInspector, nf_inspector, NF, INSPECTOR, AdwBin)

void nf_inspector_attach (NfInspector *self, NfWorkspace *workspace);
void nf_inspector_focus_name (NfInspector *self);
