#include "app/inspector/findings-panel.h"

#include <glib/gi18n.h>

#include "app/controls/controls.h"
#include "app/drawing/slice-cell.h"
#include "doc/model/drift.h"

/* More would crowd out the inspector; the rest appear as these are fixed. */
#define MAX_CARDS 2

#define REST_MS 250

typedef struct
{
  GtkWidget *box;
  GtkImage *icon;
  GtkLabel *message;
  GtkButton *buttons[2];
} Card;

/* One with no label is left out. */
typedef struct
{
  const char *label, *action, *tooltip;
} Choice;

/* What is offered for each drift. The words are marked with N_(). */
static const Choice settlements[NF_DRIFT_COUNT][2] = {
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

  Card cards[MAX_CARDS];
  int n_shown;
  guint rest_timer;
};

G_DEFINE_FINAL_TYPE (NfFindingsPanel, nf_findings_panel, NF_TYPE_PANEL)

static void
add_card (NfFindingsPanel *self, NfFlag flag, const char *message, Choice first, Choice second)
{
  const Card *card = &self->cards[self->n_shown];
  const Choice choices[] = { first, second };

  if (self->n_shown == MAX_CARDS)
    return;
  self->n_shown++;
  if (g_str_equal (gtk_label_get_text (card->message), message) &&
      g_strcmp0 (gtk_button_get_label (card->buttons[0]), first.label) == 0)
    return;
  nf_flag_show (flag, card->icon);
  gtk_label_set_text (card->message, message);
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (card->buttons[i]), choices[i].label != NULL);
      if (choices[i].label == NULL)
        continue;
      gtk_button_set_label (card->buttons[i], choices[i].label);
      gtk_widget_set_tooltip_text (GTK_WIDGET (card->buttons[i]), choices[i].tooltip);
      nf_actionable_set (card->buttons[i], choices[i].action);
    }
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

  add_card (self, NF_FLAG_BROKEN, message, translate (settlements[drift][0]),
            translate (settlements[drift][1]));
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

static gboolean
update_cards (gpointer object)
{
  NfFindingsPanel *self = object;
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const NfDrift drift = current.slice != NULL ? nf_drift_find (current.slice) : NF_DRIFT_NONE;

  self->rest_timer = 0;
  self->n_shown = 0;
  if (current.problem != NULL && (current.image == NULL || drift == NF_DRIFT_NONE))
    add_problem (self, &current);
  if (drift != NF_DRIFT_NONE)
    add_drift (self, current.slice, drift);
  if (self->n_shown == 0 && current.slice != NULL)
    add_findings (self,
                  nf_checker_get_findings (nf_workspace_get_checker (nf_panel_get_workspace (self)),
                                           current.slice->id));
  if (self->n_shown == 0 && current.slice != NULL && current.slice->guessed)
    add_card (
      self, NF_FLAG_GUESS, _ ("These borders are a guess."),
      (Choice){ _ ("Looks Right"), "win.accept-guess" },
      (Choice){ _ ("No Borders"), "win.plain", _ ("For an icon, which scales as a whole") });

  for (int i = self->n_shown; i < MAX_CARDS; i++)
    nf_widget_yield_focus (self->cards[i].box);
  for (int i = 0; i < MAX_CARDS; i++)
    gtk_widget_set_visible (self->cards[i].box, i < self->n_shown);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_shown > 0);
  return G_SOURCE_REMOVE;
}

/* During a drag the cards would flicker, so they wait until the pointer rests. */
static void
nf_findings_panel_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfFindingsPanel *self = NF_FINDINGS_PANEL (panel);

  g_clear_handle_id (&self->rest_timer, g_source_remove);
  if (nf_document_is_in_gesture (nf_panel_get_document (self)))
    self->rest_timer = g_timeout_add (REST_MS, update_cards, self);
  else
    update_cards (self);
}

static void
nf_findings_panel_dispose (GObject *object)
{
  g_clear_handle_id (&NF_FINDINGS_PANEL (object)->rest_timer, g_source_remove);

  G_OBJECT_CLASS (nf_findings_panel_parent_class)->dispose (object);
}

static void
nf_findings_panel_class_init (NfFindingsPanelClass *klass)
{
  NF_PANEL_CLASS (klass)->update = nf_findings_panel_update;
  G_OBJECT_CLASS (klass)->dispose = nf_findings_panel_dispose;
}

static void
nf_findings_panel_init (NfFindingsPanel *self)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_widget_set_parent (list, GTK_WIDGET (self));
  for (Card *card = self->cards; card < self->cards + MAX_CARDS; card++)
    {
      GtkBox *buttons =
        g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

      card->box = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 6, "css-classes",
                                (const char *[]){ "card", NULL }, NULL);
      card->icon = g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL);
      card->message = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "xalign", 0.0, "hexpand", TRUE, "max-width-chars", 1,
                                    "css-classes", (const char *[]){ "caption", NULL }, NULL);
      for (gsize i = 0; i < G_N_ELEMENTS (card->buttons); i++)
        {
          card->buttons[i] = GTK_BUTTON (gtk_button_new_with_label (""));
          nf_button_allow_shrinking (card->buttons[i]);
          gtk_box_append (buttons, GTK_WIDGET (card->buttons[i]));
        }
      gtk_grid_attach (GTK_GRID (card->box), GTK_WIDGET (card->icon), 0, 0, 1, 1);
      gtk_grid_attach (GTK_GRID (card->box), GTK_WIDGET (card->message), 1, 0, 1, 1);
      gtk_grid_attach (GTK_GRID (card->box), GTK_WIDGET (buttons), 0, 1, 2, 1);
      gtk_box_append (GTK_BOX (list), card->box);
    }
}
