#include "doc/screen/roles.h"

#include "doc/base/rect.h"
#include "doc/screen/proportions.h"

/* More than a screen has room for. Past that, they are taken in batches. */
#define MAX_SPARES 100

/* A widget or a loose slice. A large sheet has thousands, so this is cheap to make. */
typedef struct
{
  GRefString *name;
  const NfWidgetEntry *widget;
  const NfSliceEntry *slice;
  NfRole role;  /* the first that it could fill, or NF_ROLE_COUNT */
  gint64 score; /* of a loose slice as a stand-in */
  gboolean is_selected, is_taken;
} Candidate;

/* What a loose slice could stand in for. A drag changes few slices, so the rest are not rated
 * again. */
typedef struct
{
  NfSliceEntry *slice;
  NfRect bounds; /* of its image, where it takes all of one */
  NfRole role;
  gint64 score;
} StandIn;

static NfRole
find_panel_role (NfHint hint)
{
  return hint == NF_HINT_TITLE  ? NF_ROLE_TITLE
         : hint == NF_HINT_PAGE ? NF_ROLE_PAGE
                                : NF_ROLE_FRAME;
}

static NfRole
find_role (const NfWidgetEntry *widget)
{
  static const NfRole roles[NF_WIDGET_KIND_COUNT][2] = {
    [NF_WIDGET_BUTTON] = { NF_ROLE_BUTTON, NF_ROLE_BUTTON },
    [NF_WIDGET_FIELD] = { NF_ROLE_FIELD, NF_ROLE_FIELD },
    [NF_WIDGET_TAB] = { NF_ROLE_TAB, NF_ROLE_TAB },
    [NF_WIDGET_BAR] = { NF_ROLE_BAR, NF_ROLE_UPRIGHT_BAR },
    [NF_WIDGET_SLIDER] = { NF_ROLE_SLIDER, NF_ROLE_UPRIGHT_SLIDER },
    [NF_WIDGET_SCROLLBAR] = { NF_ROLE_SCROLLBAR, NF_ROLE_UPRIGHT_SCROLLBAR },
    [NF_WIDGET_CHECKBOX] = { NF_ROLE_CHECKBOX, NF_ROLE_CHECKBOX },
  };

  return widget->kind == NF_WIDGET_PANEL ? find_panel_role (nf_find_hint (widget->name))
                                         : roles[widget->kind][widget->vertical != FALSE];
}

static NfRole
get_last_role (NfRole first)
{
  return first == NF_ROLE_BAR || first == NF_ROLE_BUTTON ? first + 1 : first;
}

static NfRole
find_stand_in_role (NfShape shape, NfHint hint)
{
  if (hint == NF_HINT_ICON)
    return NF_ROLE_COUNT;
  if (shape == NF_SHAPE_PANEL)
    return NF_ROLE_FRAME;
  if (shape != NF_SHAPE_WIDE || hint == NF_HINT_STRIP)
    return NF_ROLE_COUNT;
  return hint == NF_HINT_NONE || hint == NF_HINT_BUTTON ? NF_ROLE_BUTTON : find_panel_role (hint);
}

/* The best stand-in is named for its role, and has sure borders that leave much room between them.
 */
static StandIn
rate_stand_in (const NfSliceEntry *slice, const NfImage *image, NfRect bounds)
{
  const NfSlice settings = nf_slice_entry_settings (slice, image);
  const NfHint hint = nf_find_hint (slice->name);
  const NfRole role = find_stand_in_role (nf_find_shape (slice, &settings, NULL), hint);
  const gboolean is_missing = image == NULL && nf_slice_entry_is_whole (slice);
  const gint64 rank = 2 * (hint != NF_HINT_NONE && hint != NF_HINT_PAGE) + !slice->guessed +
                      (settings.pins.x.count == 0);
  const NfInsets border = settings.border;

  return (StandIn){ nf_slice_entry_ref (slice), bounds, is_missing ? NF_ROLE_COUNT : role,
                    rank << 32 |
                      nf_rect_area ((NfRect){ 0, 0, settings.rect.w - border.left - border.right,
                                              settings.rect.h - border.top - border.bottom }) };
}

static void
clear_stand_in (gpointer data)
{
  g_clear_pointer (&((StandIn *) data)->slice, nf_slice_entry_unref);
}

/* `filled` has a bit for each role that a widget could fill. */
static Candidate
describe_loose (const NfProject *project, const NfSliceEntry *slice, guint filled, StandIn *last)
{
  g_autoptr (NfImage) image = nf_slice_entry_is_whole (slice)
                                ? nf_image_cache_peek (project->cache, slice->source, NULL)
                                : NULL;
  const NfRect bounds = image != NULL ? nf_image_bounds (image) : (NfRect){ 0 };

  if (last->slice != slice || !nf_rect_equal (last->bounds, bounds))
    {
      clear_stand_in (last);
      *last = rate_stand_in (slice, image, bounds);
    }
  return (Candidate){ slice->name, NULL, slice,
                      filled & 1U << last->role ? NF_ROLE_COUNT : last->role, last->score };
}

/* Icons, then other loose slices, then widgets. */
static GArray *
list_candidates (GArray *stand_ins, const NfProject *project, guint selected, gboolean widgets_only)
{
  const NfState *state = project->state;
  const NfWidgetEntry *owner = nf_find_owner (state, selected);
  g_autoptr (GHashTable) used = nf_widgets_list_slices (state->widgets);
  g_autoptr (GArray) widgets = g_array_new (FALSE, FALSE, sizeof (Candidate));
  GArray *all = g_array_sized_new (FALSE, FALSE, sizeof (Candidate), state->slices->len);
  guint filled = 0;

  for (guint i = 0; i < state->widgets->len; i++)
    {
      const NfWidgetEntry *widget = state->widgets->pdata[i];
      const Candidate candidate = { widget->name, widget, .role = find_role (widget),
                                    .is_selected = widget == owner };

      g_array_append_val (widgets, candidate);
      filled |= 1U << candidate.role;
    }
  for (int wants_icons = 1; wants_icons >= 0 && !widgets_only; wants_icons--)
    for (guint i = 0; i < state->slices->len; i++)
      {
        const NfSliceEntry *slice = state->slices->pdata[i];
        Candidate candidate;

        if ((slice->plain != FALSE) != wants_icons ||
            g_hash_table_contains (used, GUINT_TO_POINTER (slice->id)))
          continue;
        candidate = describe_loose (project, slice, filled, &g_array_index (stand_ins, StandIn, i));
        candidate.is_selected = slice->id == selected;
        g_array_append_val (all, candidate);
      }
  return g_array_append_vals (all, widgets->data, widgets->len);
}

/* The first widget of each kind is the game's default. Among stand-ins, the score decides. */
static void
offer_role (Candidate **taken, Candidate *candidate)
{
  for (NfRole role = candidate->role, last = get_last_role (role);
       candidate != NULL && role <= last; role++)
    if (taken[role] == NULL || candidate->score > taken[role]->score)
      {
        Candidate *displaced = taken[role];

        taken[role] = candidate;
        candidate = displaced;
      }
}

/* Returns whether it had to take another's place. */
static gboolean
force_role (Candidate **taken, Candidate *candidate)
{
  const NfRole last = get_last_role (candidate->role);
  const gboolean is_left_out = taken[candidate->role] != candidate && taken[last] != candidate;

  if (is_left_out)
    taken[last] = candidate;
  return is_left_out;
}

static void
fill_roles (NfRoles *self, GArray *candidates, Candidate **taken)
{
  Candidate *const first = (Candidate *) candidates->data, *const end = first + candidates->len;

  for (Candidate *each = first; each < end; each++)
    if (each->role != NF_ROLE_COUNT)
      offer_role (taken, each);
  for (Candidate *each = first; each < end; each++)
    if (each->role != NF_ROLE_COUNT && g_strcmp0 (each->name, self->preferred[each->role]) == 0)
      force_role (taken, each);
  for (Candidate *each = first; each < end; each++)
    if (each->role != NF_ROLE_COUNT && each->is_selected && force_role (taken, each))
      {
        g_clear_pointer (&self->preferred[each->role], g_ref_string_release);
        self->preferred[each->role] = g_ref_string_acquire (each->name);
      }
  if (taken[NF_ROLE_FRAME] == NULL)
    taken[NF_ROLE_FRAME] = g_steal_pointer (&taken[NF_ROLE_PAGE]);
}

/* Appends the batch of those with no role that has the selected one, or else the first batch. */
static void
list_spares (GArray *candidates, GPtrArray *chosen)
{
  const guint start = chosen->len;
  guint count = 0, batch = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate *candidate = &g_array_index (candidates, Candidate, i);

      if (candidate->is_taken)
        continue;
      if (candidate->is_selected)
        batch = count / MAX_SPARES;
      g_ptr_array_add (chosen, candidate);
      count++;
    }
  g_ptr_array_remove_range (chosen, start, batch * MAX_SPARES);
  g_ptr_array_set_size (chosen, (int) MIN (chosen->len, start + MAX_SPARES));
}

static NfWidgetEntry *
to_widget (const Candidate *candidate)
{
  NfWidgetEntry *widget;

  if (candidate->widget != NULL)
    return nf_widget_entry_ref (candidate->widget);
  widget = nf_widget_entry_new (
    candidate->name,
    candidate->is_taken && candidate->role == NF_ROLE_BUTTON ? NF_WIDGET_BUTTON : NF_WIDGET_PANEL);
  widget->parts[NF_PART_NORMAL] = candidate->slice->id;
  return widget;
}

static void
forget_arts (NfRoles *self)
{
  g_clear_pointer (&self->arts, g_ptr_array_unref);
  g_clear_pointer (&self->spares, g_ptr_array_unref);
  memset (self->dialog, 0, sizeof self->dialog);
  self->selected = NULL;
}

/* `chosen` has a candidate or NULL for each role, and then the spares. */
static void
resolve (NfRoles *self, const NfProject *project, const GPtrArray *chosen)
{
  GPtrArray *widgets = nf_widgets_new ();
  guint next = 0;

  for (guint i = 0; i < chosen->len; i++)
    if (chosen->pdata[i] != NULL)
      g_ptr_array_add (widgets, to_widget (chosen->pdata[i]));
  self->arts = nf_project_resolve_these_widgets (project, widgets);
  self->spares = g_ptr_array_new ();
  g_ptr_array_unref (widgets);

  for (guint i = 0; i < chosen->len; i++)
    {
      const Candidate *candidate = chosen->pdata[i];
      NfWidgetArt *art = candidate != NULL ? self->arts->pdata[next++] : NULL;

      if (art == NULL || nf_widget_shown_part (&art->widget, nf_widget_kind_get_base (
                                                               art->widget.kind)) == NF_PART_COUNT)
        continue;
      if (i < NF_ROLE_COUNT)
        self->dialog[i] = art;
      else
        g_ptr_array_add (self->spares, art);
      if (candidate->is_selected)
        self->selected = art;
    }
}

void
nf_roles_choose (NfRoles *self, const NfProject *project, guint selected, gboolean widgets_only)
{
  g_autoptr (GArray) candidates = NULL;
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  Candidate *taken[NF_ROLE_COUNT] = { NULL };

  if (self->stand_ins == NULL)
    self->stand_ins = g_array_new (FALSE, TRUE, sizeof (StandIn));
  g_array_set_clear_func (self->stand_ins, clear_stand_in);
  g_array_set_size (self->stand_ins, project->state->slices->len);
  candidates = list_candidates (self->stand_ins, project, selected, widgets_only);
  fill_roles (self, candidates, taken);
  for (NfRole role = 0; role < NF_ROLE_COUNT; role++)
    {
      g_ptr_array_add (chosen, taken[role]);
      if (taken[role] != NULL)
        taken[role]->is_taken = TRUE;
    }
  list_spares (candidates, chosen);
  forget_arts (self);
  resolve (self, project, chosen);
}

void
nf_roles_clear (NfRoles *self)
{
  forget_arts (self);
  g_clear_pointer (&self->stand_ins, g_array_unref);
  for (NfRole role = 0; role < NF_ROLE_COUNT; role++)
    g_clear_pointer (&self->preferred[role], g_ref_string_release);
}
