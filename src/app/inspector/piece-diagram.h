/* The nine pieces as buttons. Each shows how its piece is filled, and opens a menu to change that.
 */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_PIECE_DIAGRAM (nf_piece_diagram_get_type ())
G_DECLARE_FINAL_TYPE (NfPieceDiagram, nf_piece_diagram, NF, PIECE_DIAGRAM, NfPanel)
