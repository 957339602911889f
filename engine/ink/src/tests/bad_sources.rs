use super::*;

#[test]
fn faults_name_their_line_and_cause() {
    let faults = [
        ("<path class='shap red' d='M0 0 L9 9'/>", "unknown role `shap`"),
        ("<path class='shape' d='M0 0 L9 9'/>", "ROLE COLOUR"),
        ("<path class='shape red'/>", "`d` is missing"),
        ("<path class='shape red' d='M0 0 X9 9'/>", "bad path data"),
        ("<path class='shape red' d='M0 0 LNaN 9'/>", "bad path data"),
        ("<path class='shape red' d='M0 0 L1e30 9'/>", "within 4096"),
        ("<path class='shape red' d='M0 0 A1e300 1e300 0 1 1 9 9'/>", "within 4096"),
        ("<path class='tube red' data-w='4 1e9' d='M0 0 L9 9'/>", "`data-w`"),
        ("<path class='line red' stroke-width='-1' d='M0 0 L9 9'/>", "`stroke-width`"),
        ("<path class='mark red' d='M0 0 L9 9 L0 9Z'/>", "filled element before it"),
        ("<path class='blob red' opacity='.5' d='M0 0'/>", "belongs on a group"),
        ("<ellipse class='blob red' rx='NaN' ry='1'/>", "`rx`"),
        ("<rect class='blob red'/>", "<rect>"),
        ("<g transform='scale(2)'/>", "`transform`"),
        ("<g id='arm' data-pivot='1'/>", "two numbers"),
        ("<g id='arm'/><g id='arm'/>", "already a part"),
        ("<g id='root'/>", "already a part"),
        ("<g></path>", "malformed XML"),
        (&"<g>".repeat(100_000), "nest"),
        (&(0..128).map(|index| format!("<g id='p{index}'/>")).collect::<String>(), "at most 127 parts"),
        (&format!("<path class='line red' d='M0 0{}'/>", "Z".repeat(100_000)), "segments"),
        (&format!("<path class='line red' d='M0 0{}'/>", " H4000 H0".repeat(99)), "too long"),
        (
            &format!("<path class='tube red' data-w='30' d='M0 0{}'/>", " Q9 20 40 3 Q20 -9 0 1".repeat(512)),
            "overlaps",
        ),
        (&format!("<path class='shape red' d='M0 0{}'/>", " L40 3 L0 1".repeat(900)), "overlaps"),
    ];
    for (body, cause) in faults {
        let error = Drawing::ink(&svg(&format!("<!-- <g> -->\n{body}"))).unwrap_err();
        assert!(error.line == 3 && error.message.contains(cause), "expected {cause}, got {error:?}");
    }
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    let source = svg(&format!("<g id='žito'>{}</g>", square("blob red")));
    for (end, _) in source.char_indices() {
        assert!(Drawing::ink(&source[..end]).is_err());
    }
    assert_eq!(Drawing::ink("<svg>\n<g>\n</g>").unwrap_err().line, 3);
}

#[test]
fn degenerate_figures_ink_in_every_role() {
    let geometries = [
        "path d=''",
        "path d='M5 5'",
        "path d='M5 5Z'",
        "path d='M5 5 L5 5 L5 5'",
        "path d='M0 0 L40 0 L0 0Z'",
        "path d='M0 0 L40 40 L40 0 L0 40Z'",
        "path d='M0 0 L.002 0 L0 .002Z'",
        "path d='M4096 4096 l-9 0 l0 -9Z M-4096 -4096 l9 0 l0 9Z'",
        "path d='M0 0 A0 0 0 0 0 0 0'",
        "ellipse rx='0' ry='0'",
        "ellipse rx='1e-30' ry='30'",
    ];
    for role in ["shape", "tube", "dread", "stalk", "flat", "blob", "mark", "shadow", "line"] {
        for geometry in geometries {
            for width in ["0", "1e-30", "1e-6", "3", "512"] {
                let figure = format!("<{geometry} class='{role} red' stroke-width='{width}'/>");
                let drawing = ink(&format!("<circle class='blob red' r='9'/>{figure}"));
                assert!(drawing.bounds().0.is_finite() && drawing.bounds().1.is_finite(), "{figure}");
                assert!(drawing.rasterize(0, &style(""), 0.02).width > 0);
            }
        }
    }
}
