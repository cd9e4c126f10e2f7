/* What is wrong with the current slice, each with a button that fixes it. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_FINDINGS_PANEL (nf_findings_panel_get_type ())
G_DECLARE_FINAL_TYPE (NfFindingsPanel, nf_findings_panel, NF, FINDINGS_PANEL, NfPanel)
