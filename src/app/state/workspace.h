/* What the widgets of one window share: a document, the services around it, and the view options.
 * The widgets never call each other; each follows the workspace. */

#pragma once

#include "app/state/slice-model.h"
#include "app/state/typesetter.h"
#include "app/state/view-options.h"
#include "doc/editing/export-trust.h"
#include "doc/editing/watcher.h"

/* These join the document's NfChange flags. */
enum
{
  NF_CHANGE_VIEW = NF_CHANGE_ALL + 1,
  NF_CHANGE_FINDINGS = NF_CHANGE_VIEW << 1,
  NF_CHANGE_LAYOUT = NF_CHANGE_VIEW << 2, /* see nf_panel_queue_update */
};

#define NF_TYPE_WORKSPACE (nf_workspace_get_type ())
G_DECLARE_FINAL_TYPE (NfWorkspace, nf_workspace, NF, WORKSPACE, GObject)

NfWorkspace *nf_workspace_new (NfDocument *document, NfViewOptions *options);

NfDocument *nf_workspace_get_document (NfWorkspace *self);
NfViewOptions *nf_workspace_get_options (NfWorkspace *self);
NfSliceModel *nf_workspace_get_slice_model (NfWorkspace *self);
NfTypesetter *nf_workspace_get_typesetter (NfWorkspace *self);
NfChecker *nf_workspace_get_checker (NfWorkspace *self);
NfWatcher *nf_workspace_get_watcher (NfWorkspace *self);
NfExportTrust *nf_workspace_get_export_trust (NfWorkspace *self);

/* The export that was last attempted, even if it failed; or NULL. */
const NfExportPreset *nf_workspace_get_last_preset (NfWorkspace *self);
void nf_workspace_set_last_preset (NfWorkspace *self, const NfExportPreset *preset);

/* The scale that the current slice is previewed at: the user's choice, or one that suits it. */
float nf_workspace_get_scale (NfWorkspace *self);

/* The selected slices, in no order. They last until the document changes. */
GPtrArray *nf_workspace_list_selected (NfWorkspace *self);

/* How many of them are icons. */
guint nf_workspace_count_selected_icons (NfWorkspace *self);

/* Calls `func (object, changes)` now, and after each change for as long as `object` lives. */
typedef void (*NfFollowFunc) (gpointer object, guint changes);
void nf_workspace_follow (NfWorkspace *self, gpointer object, NfFollowFunc func);
