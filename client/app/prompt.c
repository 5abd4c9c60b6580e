/* Lays out a prompt. */
#include "client/app/prompt.h"

#define HEADLINE_PEN PEN(20, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE)
#define DETAIL_PEN PEN(14, COLOR_MUTED, .align = ALIGN_CENTRE)

Prompt prompt_show(Ui *ui, const PromptDesc *desc)
{
    const float width = ui_dialog_width(ui, PROMPT_WIDTH);
    const float detail_height = paragraph_height(&ui->canvas, width, DETAIL_PEN, desc->detail);
    Rect rest = ui_dialog(ui, width, 157 + detail_height + desc->body_height);
    Prompt prompt = {.picture = cut_top(&rest, 52, GRID), .buttons = cut_bottom(&rest, 44, 0)};
    prompt.body = cut_bottom(&rest, desc->body_height, 2 * GRID);
    if (desc->icon != ICON_NONE)
        draw_icon(&ui->canvas, rect_centre(prompt.picture), 48, desc->icon,
                  desc->is_bad ? COLOR_BAD : COLOR_ACCENT);
    draw_text(&ui->canvas, cut_top(&rest, 28, GRID), HEADLINE_PEN, desc->headline);
    draw_excerpt(&ui->canvas, rest, DETAIL_PEN, desc->detail);
    return prompt;
}

float prompt_note_height(Ui *ui, const char *text)
{
    const float width = ui_dialog_width(ui, PROMPT_WIDTH);
    return text[0] != '\0' ? paragraph_height(&ui->canvas, width, NOTE_PEN, text) + 12 : 0;
}

void prompt_cut_note(Ui *ui, Prompt *prompt, Pen pen, const char *text)
{
    if (text[0] != '\0')
        ui_cut_paragraph(ui, &prompt->body, pen, text, 12);
}

bool prompt_go_on(Ui *ui, Prompt *prompt, const char *label, const char *refusal)
{
    Rect *row = &prompt->buttons;
    const Button button = {
        .label = label, .look = LOOK_PRIMARY, .tip = {.key = SDLK_RETURN, .refusal = refusal}};
    return ui_button(ui, cut_right(row, (row->w - GRID) / 2, GRID), &button);
}

bool prompt_go_back(Ui *ui, const Prompt *prompt, const char *label)
{
    return ui_button(ui, prompt->buttons, &(Button){.label = label, .tip.key = SDLK_ESCAPE});
}
