#include "app/state/workspace.h"

struct _NfWorkspace
{
  GObject parent_instance;

  NfDocument *document;
  NfChecker *checker;
  NfWatcher *watcher;
  NfExportTrust *trust;
  NfExportPreset *last_preset;
  NfViewOptions *options;
  NfSliceModel *slice_model;
  NfTypesetter *typesetter;
};

G_DEFINE_FINAL_TYPE (NfWorkspace, nf_workspace, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (NfWorkspace *self, guint changes)
{
  g_signal_emit (self, changed_signal, 0, changes);
}

static void
on_checker_updated (NfWorkspace *self)
{
  emit_changed (self, NF_CHANGE_FINDINGS);
}

static void
on_options_changed (NfWorkspace *self)
{
  nf_checker_set_engine (self->checker, nf_view_options_get_engine (self->options));
  emit_changed (self, NF_CHANGE_VIEW);
}

NfWorkspace *
nf_workspace_new (NfDocument *document, NfViewOptions *options)
{
  NfWorkspace *self = g_object_new (NF_TYPE_WORKSPACE, NULL);

  self->document = g_object_ref (document);
  self->checker = nf_checker_new (document);
  self->watcher = nf_watcher_new (document);
  self->options = g_object_ref (options);
  self->slice_model = nf_slice_model_new (document, self->checker);
  self->typesetter = nf_typesetter_new (document);
  nf_checker_set_engine (self->checker, nf_view_options_get_engine (options));
  nf_export_trust_load (self->trust, nf_document_get_project (document));
  g_signal_connect_object (document, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->checker, "updated", G_CALLBACK (on_checker_updated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->typesetter, "loaded", G_CALLBACK (on_options_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (options, "notify", G_CALLBACK (on_options_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

NfDocument *
nf_workspace_get_document (NfWorkspace *self)
{
  return self->document;
}

NfViewOptions *
nf_workspace_get_options (NfWorkspace *self)
{
  return self->options;
}

NfSliceModel *
nf_workspace_get_slice_model (NfWorkspace *self)
{
  return self->slice_model;
}

NfTypesetter *
nf_workspace_get_typesetter (NfWorkspace *self)
{
  return self->typesetter;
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

float
nf_workspace_get_scale (NfWorkspace *self)
{
  g_auto (NfResolved) current = nf_document_resolve_current (self->document);

  if (self->options->scale > 0)
    return (float) self->options->scale;
  /* The screen finds a scale for all of its slices, which says nothing of this one. */
  return self->options->view == NF_VIEW_SCREEN ? nf_slice_scale (&current.settings)
                                               : nf_suggest_scale (&current.settings);
}

GPtrArray *
nf_workspace_list_selected (NfWorkspace *self)
{
  const GPtrArray *slices = nf_document_get_slices (self->document);
  GPtrArray *selected = g_ptr_array_new ();
  GHashTableIter ids;
  gpointer id;

  g_hash_table_iter_init (&ids, nf_document_get_selection (self->document)->ids);
  while (g_hash_table_iter_next (&ids, &id, NULL))
    g_ptr_array_add (selected,
                     slices->pdata[nf_document_find (self->document, GPOINTER_TO_UINT (id))]);
  return selected;
}

guint
nf_workspace_count_selected_icons (NfWorkspace *self)
{
  g_autoptr (GPtrArray) selected = nf_workspace_list_selected (self);
  guint count = 0;

  for (guint i = 0; i < selected->len; i++)
    count += nf_slices_at (selected, i)->plain != FALSE;
  return count;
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

  g_object_unref (self->slice_model);
  g_object_unref (self->typesetter);
  g_object_unref (self->options);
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
}
