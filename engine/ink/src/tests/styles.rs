use super::*;

#[test]
fn the_palette_is_read_and_later_rules_win() {
    let style =
        Style::parse("\u{feff}/* {a} */ .wood-d, .bark { color: #55403a; } .bark{color:#fff}").unwrap();
    let colours = ["wood-d", "bark", "edge"].map(|name| style.colour(name));
    assert_eq!(colours, [Some([0x55, 0x40, 0x3a]), Some([255; 3]), None]);
}

#[test]
fn a_stroke_widens_the_edge() {
    let drawing = ink(&square("flat red"));
    let width = |rules| drawing.rasterize(0, &style(rules), 1.0).width;
    assert!((width(".edge{stroke:#000;stroke-width:20}") - width("")).abs_diff(20) <= 1);
}

#[test]
fn the_style_decides_how_much_grit_shows() {
    let drawing = ink(&format!("<g class='grit'>{}</g>", square("blob red")));
    let alpha = |rules| pixel(&drawing.rasterize(0, &style(rules), 1.0), 50, 50)[3];
    assert_eq!(["", ".grit{opacity:.2}", ".grit{display:none}"].map(alpha), [255, 51, 0]);
}

#[test]
fn a_missing_colour_is_magenta() {
    assert_eq!(pixel(&paint(&square("blob teal")), 50, 50), [255, 0, 255, 255]);
}

#[test]
fn style_faults_name_their_line_and_cause() {
    let faults = [
        (".a{color:#12}", "`#12`"),
        (".a{colour:#123}", "does not take"),
        (".shade{opacity:2}", "from 0 to 1"),
        (".edge{filter:blur(1px)}", "not supported"),
        ("path{color:#123}", "expected a class"),
        (".a{color:#123", "expected `.class"),
        ("/* open", "never ends"),
    ];
    for (rule, cause) in faults {
        let error = Style::parse(&format!("/* two\nlines */ .ink{{color:#000}}\n{rule}\n")).unwrap_err();
        assert!(error.line == 3 && error.message.contains(cause), "expected {cause}, got {error:?}");
    }
}
