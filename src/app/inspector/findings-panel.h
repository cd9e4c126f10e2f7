/* What is wrong with the current slice, each with a button that puts it right. */

#pragma once

#include <gtk/gtk.h>

#include "app/state/workspace.h"

#define NF_TYPE_FINDINGS_PANEL (nf_findings_panel_get_type ())
G_DECLARE_FINAL_TYPE (NfFindingsPanel, nf_findings_panel, NF, FINDINGS_PANEL, GtkBox)

void nf_findings_panel_attach (NfFindingsPanel *self, NfWorkspace *workspace);
