#include "app/state/workspace.h"

#include <glib/gi18n.h>

struct _NfWorkspace
{
  GObject parent_instance;

  NfDocument *document;
  NfChecker *checker;
  NfWatcher *watcher;
  NfExportTrust *trust;
  NfExportPreset *last_preset;
  NfLook look;
};

G_DEFINE_FINAL_TYPE (NfWorkspace, nf_workspace, G_TYPE_OBJECT)

static guint changed_signal;

NfBackdrop
nf_look_get_checks (const NfLook *look)
{
  /* Neither is white or black, so that art of those colours shows. */
  static const NfBackdrop light = { { { 218, 218, 223, 255 }, { 192, 192, 198, 255 } } };
  static const NfBackdrop dark = { { { 88, 88, 94, 255 }, { 66, 66, 72, 255 } } };

  return look->is_dark ? dark : light;
}

NfBackdrop
nf_look_get_backdrop (const NfLook *look)
{
  const NfColor colors[] = {
    [NF_GROUND_DARK] = { 16, 16, 20, 255 },
    [NF_GROUND_LIGHT] = { 255, 255, 255, 255 },
    [NF_GROUND_CUSTOM] = look->ground_color,
  };

  if (look->ground == NF_GROUND_CHECKS)
    return nf_look_get_checks (look);
  return (NfBackdrop){ { colors[look->ground], colors[look->ground] } };
}

static void
announce (NfWorkspace *self, guint changes)
{
  g_signal_emit (self, changed_signal, 0, changes);
}

static void
on_checker_updated (NfWorkspace *self)
{
  announce (self, NF_CHANGE_FINDINGS);
}

NfWorkspace *
nf_workspace_new (NfDocument *document)
{
  NfWorkspace *self = g_object_new (NF_TYPE_WORKSPACE, NULL);

  self->document = g_object_ref (document);
  self->checker = nf_checker_new (document);
  self->watcher = nf_watcher_new (document);
  nf_export_trust_load (self->trust, nf_document_get_project (document));
  g_signal_connect_object (document, "changed", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->checker, "updated", G_CALLBACK (on_checker_updated), self,
                           G_CONNECT_SWAPPED);
  return self;
}

NfDocument *
nf_workspace_get_document (NfWorkspace *self)
{
  return self->document;
}

NfChecker *
nf_workspace_get_checker (NfWorkspace *self)
{
  return self->checker;
}

NfWatcher *
nf_workspace_get_watcher (NfWorkspace *self)
{
  return self->watcher;
}

NfExportTrust *
nf_workspace_get_export_trust (NfWorkspace *self)
{
  return self->trust;
}

const NfExportPreset *
nf_workspace_get_last_preset (NfWorkspace *self)
{
  return self->last_preset;
}

void
nf_workspace_set_last_preset (NfWorkspace *self, const NfExportPreset *preset)
{
  g_clear_pointer (&self->last_preset, nf_export_preset_unref);
  self->last_preset = nf_export_preset_ref (preset);
}

const NfLook *
nf_workspace_get_look (NfWorkspace *self)
{
  return &self->look;
}

void
nf_workspace_set_look (NfWorkspace *self, const NfLook *look)
{
  if (memcmp (&self->look, look, offsetof (NfLook, text)) == 0 &&
      g_str_equal (self->look.text, look->text))
    return;
  self->look = *look;
  announce (self, NF_CHANGE_LOOK);
}

int
nf_workspace_get_scale (NfWorkspace *self)
{
  g_auto (NfResolved) current = nf_document_resolve_current (self->document);

  return self->look.scale > 0 ? self->look.scale : MAX (current.settings.scale, 1);
}

void
nf_workspace_follow (NfWorkspace *self, gpointer object, NfFollowFunc func)
{
  g_signal_connect_object (self, "changed", G_CALLBACK (func), object, G_CONNECT_SWAPPED);
  func (object, G_MAXUINT);
}

static void
nf_workspace_finalize (GObject *object)
{
  NfWorkspace *self = NF_WORKSPACE (object);

  g_object_unref (self->checker);
  g_object_unref (self->watcher);
  g_object_unref (self->document);
  nf_export_trust_free (self->trust);
  g_clear_pointer (&self->last_preset, nf_export_preset_unref);

  G_OBJECT_CLASS (nf_workspace_parent_class)->finalize (object);
}

static void
nf_workspace_class_init (NfWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_workspace_finalize;

  changed_signal = g_signal_new ("changed", NF_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
nf_workspace_init (NfWorkspace *self)
{
  self->trust = nf_export_trust_new ();
  self->look = (NfLook){
    .shows_grid = TRUE,
    .kit_size = { 120, 80 },
    .ground_color = { 72, 110, 84, 255 },
    .tint = { 255, 170, 120, 255 },
  };
  /* Translators: sample text for a button or a dialogue box in a game. */
  g_strlcpy (self->look.text, _ ("Press start to begin your quest"), sizeof self->look.text);
}
