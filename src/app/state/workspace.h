/* What the widgets of one window share: a document, the services around it, and how it is being
 * looked at. They never talk to each other; each follows the workspace. */

#pragma once

#include "doc/editing/checker.h"
#include "doc/editing/export-trust.h"
#include "doc/editing/guide.h"
#include "doc/editing/watcher.h"
#include "doc/formats/interface/format.h"

/* These join the document's NfChange flags. */
enum
{
  NF_CHANGE_LOOK = NF_CHANGE_ALL + 1,
  NF_CHANGE_FINDINGS = NF_CHANGE_LOOK << 1,
};

typedef enum
{
  NF_VIEW_SINGLE,
  NF_VIEW_SIZES,
  NF_VIEW_KIT,
} NfView;

typedef enum
{
  NF_GROUND_CHECKS,
  NF_GROUND_DARK,
  NF_GROUND_LIGHT,
  NF_GROUND_CUSTOM,
} NfGround;

/* What shows through clear pixels: a checkerboard, or a plain colour where both are the same. */
typedef struct
{
  NfColor colors[2];
} NfBackdrop;

/* None of this is saved, undone or exported. */
typedef struct
{
  const NfFormat *engine; /* to preview as, or NULL */
  NfMode mode;
  gboolean linked;
  gboolean shows_grid;
  gboolean is_dark;

  NfView view;
  int scale;   /* on trial; 0 follows the slice's own */
  NfSize size; /* of the single view, where the user has chosen one */
  NfSize kit_size;
  NfGround ground;
  NfColor ground_color;
  NfColor tint;
  gboolean has_tint;
  gboolean shows_text;
  char text[1024]; /* comes last */
} NfLook;

NfBackdrop nf_look_get_checks (const NfLook *look);
NfBackdrop nf_look_get_backdrop (const NfLook *look);

#define NF_TYPE_WORKSPACE (nf_workspace_get_type ())
G_DECLARE_FINAL_TYPE (NfWorkspace, nf_workspace, NF, WORKSPACE, GObject)

NfWorkspace *nf_workspace_new (NfDocument *document);

NfDocument *nf_workspace_get_document (NfWorkspace *self);
NfChecker *nf_workspace_get_checker (NfWorkspace *self);
NfWatcher *nf_workspace_get_watcher (NfWorkspace *self);
NfExportTrust *nf_workspace_get_export_trust (NfWorkspace *self);

/* The export that was last attempted, even if it failed; or NULL. */
const NfExportPreset *nf_workspace_get_last_preset (NfWorkspace *self);
void nf_workspace_set_last_preset (NfWorkspace *self, const NfExportPreset *preset);

const NfLook *nf_workspace_get_look (NfWorkspace *self);
void nf_workspace_set_look (NfWorkspace *self, const NfLook *look);

/* Sets one member of the look: nf_workspace_look (workspace, scale, 3). */
#define nf_workspace_look(workspace, member, value)       \
  G_STMT_START                                            \
  {                                                       \
    NfLook new_look = *nf_workspace_get_look (workspace); \
                                                          \
    new_look.member = (value);                            \
    nf_workspace_set_look ((workspace), &new_look);       \
  }                                                       \
  G_STMT_END

/* The scale that previews are drawn at. */
int nf_workspace_get_scale (NfWorkspace *self);

/* Calls `func (object, changes)` now, and after each change for as long as `object` lives. */
typedef void (*NfFollowFunc) (gpointer object, guint changes);
void nf_workspace_follow (NfWorkspace *self, gpointer object, NfFollowFunc func);
