#include "config.h"

#include "app/inspector/findings-panel.h"

#include <glib/gi18n.h>

#include "app/controls/controls.h"
#include "app/drawing/slice-cell.h"
#include "doc/detect/detect.h"
#include "doc/losses/losses.h"
#include "doc/model/drift.h"
#include "doc/screen/proportions.h"

#define UPDATE_DELAY_MS 250

/* One with no label is left out. */
typedef struct
{
  const char *label, *action, *tooltip;
} Choice;

/* What is offered for each drift. The words are marked with N_(). */
static const Choice drift_choices[NF_DRIFT_COUNT][2] = {
  [NF_DRIFT_CONFLICT] = { { N_ ("Use the File’s"), "win.settle::art" },
                          { N_ ("Keep Mine"), "win.settle::document" } },
  [NF_DRIFT_GONE] = { { N_ ("Delete Slice"), "win.settle::art" },
                      { N_ ("Keep It"), "win.settle::document", N_ ("Stop following that file") } },
  [NF_DRIFT_UNREADABLE] = { { N_ ("Stop Following"), "win.settle::document" } },
  [NF_DRIFT_MOVED] = { { N_ ("Follow All"), "win.follow" },
                       { N_ ("Stay Here"), "win.settle::document" } },
  [NF_DRIFT_LOST] = { { N_ ("Delete Slice"), "win.delete" },
                      { N_ ("Stay Here"), "win.settle::document" } },
};

struct _NfFindingsPanel
{
  NfPanel parent_instance;

  GtkImage *icon;
  GtkLabel *message;
  GtkButton *next;
  GtkButton *first, *second;

  /* One card shows at a time, so that its buttons stay where they are as others come and go. */
  int n_cards, shown;
  guint slice_id;
  guint update_timer;
};

G_DEFINE_FINAL_TYPE (NfFindingsPanel, nf_findings_panel, NF_TYPE_PANEL)

static void
show_choice (GtkButton *button, Choice choice)
{
  nf_widget_show_or_hide (button, choice.label != NULL);
  if (choice.label == NULL)
    return;
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (button)), choice.label);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), choice.tooltip);
  nf_actionable_set (button, choice.action);
}

static void
add_card (NfFindingsPanel *self, NfFlag flag, const char *message, Choice first, Choice second)
{
  const char *label = gtk_widget_get_visible (GTK_WIDGET (self->first))
                        ? gtk_label_get_text (GTK_LABEL (gtk_button_get_child (self->first)))
                        : NULL;

  if (self->n_cards++ != self->shown ||
      (g_str_equal (gtk_label_get_text (self->message), message) &&
       g_strcmp0 (label, first.label) == 0))
    return;
  nf_flag_show (flag, self->icon);
  gtk_label_set_text (self->message, message);
  show_choice (self->first, first);
  show_choice (self->second, second);
}

static Choice
translate (Choice choice)
{
  return (Choice){ choice.label != NULL ? _ (choice.label) : NULL, choice.action,
                   choice.tooltip != NULL ? _ (choice.tooltip) : NULL };
}

static void
add_drift (NfFindingsPanel *self, const NfSliceEntry *slice, NfDrift drift)
{
  g_autofree char *message = nf_drift_describe (slice);

  add_card (self, NF_FLAG_BROKEN, message, translate (drift_choices[drift][0]),
            translate (drift_choices[drift][1]));
}

static void
add_findings (NfFindingsPanel *self, const GArray *findings)
{
  guint kinds = 0;

  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      const NfFinding *finding = &g_array_index (findings, NfFinding, i);
      g_autofree char *action = g_strdup_printf ("win.fix(%d)", finding->kind);

      if (!(kinds & 1u << finding->kind))
        add_card (
          self, NF_FLAG_FINDING, finding->message,
          (Choice){ finding->fix_label, finding->kind == NF_FINDING_CLEAR ? "win.delete" : action },
          (Choice){ 0 });
      kinds |= 1u << finding->kind;
    }
}

static void
add_problem (NfFindingsPanel *self, const NfResolved *current)
{
  g_autofree char *message = NULL;

  if (current->image == NULL)
    {
      add_card (self, NF_FLAG_BROKEN, current->problem->message,
                (Choice){ _ ("Locate Image…"), "win.locate" }, (Choice){ 0 });
      return;
    }
  message = g_strdup_printf (
    _ ("The image is %d × %d, which is too small for this slice. Its numbers are kept."),
    current->image->width, current->image->height);
  add_card (self, NF_FLAG_BROKEN, message, (Choice){ _ ("Fit to Image"), "win.fit-to-image" },
            (Choice){ 0 });
}

static void
add_losses (NfFindingsPanel *self, const NfResolved *current)
{
  const NfFormat *engine = nf_view_options_get_engine (nf_panel_get_options (self));
  const NfWidgetEntry *widget = nf_find_owner (
    nf_document_get_project (nf_panel_get_document (self))->state, current->slice->id);
  g_autoptr (GArray) losses =
    engine != NULL ? nf_find_losses (engine, current->slice, widget, current->image) : NULL;

  for (guint i = 0; losses != NULL && i < losses->len; i++)
    {
      const NfLoss *loss = &g_array_index (losses, NfLoss, i);
      g_autofree char *action = g_strdup_printf ("win.fix-loss(%d)", loss->kind);

      add_card (self, NF_FLAG_FINDING, loss->message, (Choice){ loss->fix_label, action },
                (Choice){ 0 });
    }
}

static void
add_cards (NfFindingsPanel *self, const NfResolved *current)
{
  NfChecker *checker = nf_workspace_get_checker (nf_panel_get_workspace (self));
  const NfDrift drift = current->slice != NULL ? nf_drift_find (current->slice) : NF_DRIFT_NONE;

  self->n_cards = 0;
  if (current->problem != NULL && (current->image == NULL || drift == NF_DRIFT_NONE))
    add_problem (self, current);
  if (drift != NF_DRIFT_NONE)
    add_drift (self, current->slice, drift);
  if (self->n_cards > 0 || current->slice == NULL || !nf_resolved_can_draw (current))
    return;
  /* Losses are known at once and findings a moment later, so this order keeps the first card. */
  add_losses (self, current);
  add_findings (self, nf_checker_get_findings (checker, current->slice->id));
  if (self->n_cards == 0 && current->slice->guessed &&
      !nf_panel_get_options (self)->looks_like_sheet)
    add_card (
      self, NF_FLAG_GUESS, nf_guess_describe (current->slice),
      (Choice){ _ ("Looks Right"), "win.accept-guess" },
      nf_slice_entry_is_doubted (current->slice)
        ? (Choice){ _ ("Split"), "win.split" }
        : (Choice){ _ ("No Borders"), "win.plain", _ ("For an icon, which scales as a whole") });
}

static gboolean
update_cards (gpointer object)
{
  NfFindingsPanel *self = object;
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const guint id = current.slice != NULL ? current.slice->id : 0;

  g_clear_handle_id (&self->update_timer, g_source_remove);
  self->shown = id == self->slice_id ? self->shown : 0;
  self->slice_id = id;
  add_cards (self, &current);
  if (self->shown > 0 && self->shown >= self->n_cards)
    {
      self->shown = 0;
      add_cards (self, &current);
    }

  /* Translators: which of a slice's problems is showing, such as “1 of 3”. */
  nf_label_update (GTK_LABEL (gtk_button_get_child (self->next)), _ ("%d of %d ›"), self->shown + 1,
                   self->n_cards);
  nf_widget_show_or_hide (self->next, self->n_cards > 1);
  nf_widget_show_or_hide (self, self->n_cards > 0);
  return G_SOURCE_REMOVE;
}

static void
show_next (NfFindingsPanel *self)
{
  self->shown++;
  update_cards (self);
}

/* During a drag the cards would flicker, so they wait until the pointer rests. */
static void
nf_findings_panel_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfFindingsPanel *self = NF_FINDINGS_PANEL (panel);

  g_clear_handle_id (&self->update_timer, g_source_remove);
  if (nf_document_is_in_gesture (nf_panel_get_document (self)))
    self->update_timer = g_timeout_add (UPDATE_DELAY_MS, update_cards, self);
  else
    update_cards (self);
}

static void
nf_findings_panel_dispose (GObject *object)
{
  g_clear_handle_id (&NF_FINDINGS_PANEL (object)->update_timer, g_source_remove);

  G_OBJECT_CLASS (nf_findings_panel_parent_class)->dispose (object);
}

static void
nf_findings_panel_class_init (NfFindingsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->update = nf_findings_panel_update;
  G_OBJECT_CLASS (klass)->dispose = nf_findings_panel_dispose;

  nf_panel_class_set_template (klass, RESOURCE_PATH "/inspector/findings-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NfFindingsPanel, icon);
  gtk_widget_class_bind_template_child (widget_class, NfFindingsPanel, message);
  gtk_widget_class_bind_template_child (widget_class, NfFindingsPanel, next);
  gtk_widget_class_bind_template_child (widget_class, NfFindingsPanel, first);
  gtk_widget_class_bind_template_child (widget_class, NfFindingsPanel, second);
  gtk_widget_class_bind_template_callback (widget_class, show_next);
}

static void
nf_findings_panel_init (NfFindingsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
