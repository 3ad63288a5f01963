//! A titled frame with two linear axes, as SVG, and a sheet of several. Both are opaque, to suit any page.

/// The room around the frame, in pixels.
const LEFT: f64 = 100.0;
const TOP: f64 = 70.0;
const RIGHT: f64 = 50.0;
const BOTTOM: f64 = 56.0;

/// The most intervals between the ticks of an axis.
const INTERVALS: f64 = 7.0;

/// The charts across a sheet, and the room above them for its title and legend.
const COLUMNS: usize = 2;
const HEADING: f64 = 56.0;

/// How a line is drawn, and in what colour.
#[derive(Clone, Copy)]
pub(super) enum Stroke {
    Plain(&'static str),
    Dashed(&'static str),
    /// With a dot at each point.
    Marked(&'static str),
}

pub(super) struct Axis {
    pub(super) name: &'static str,
    /// The values at the left and the right, or at the top and the bottom.
    pub(super) ends: [f64; 2],
    pub(super) pixels: f64,
    pub(super) label: fn(i64) -> String,
}

impl Axis {
    fn offset(&self, value: f64) -> f64 {
        (value - self.ends[0]) / (self.ends[1] - self.ends[0]) * self.pixels
    }

    /// The offsets and labels of whole numbers that are 1, 2 or 5 times a power of ten apart.
    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let (low, high) = (self.ends[0].min(self.ends[1]), self.ends[0].max(self.ends[1]));
        let mut steps = (0..18).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let step = steps.find(|step| step * INTERVALS >= high - low).unwrap_or(f64::MAX);
        ((low / step).ceil() as i64..=(high / step).floor() as i64)
            .map(move |tick| tick as f64 * step)
            .map(|value| (self.offset(value), (self.label)(value as i64)))
    }
}

/// The origin of its drawing is the frame's top left corner.
pub(super) struct Chart {
    x: Axis,
    y: Axis,
    elements: Vec<String>,
    legend: Vec<(String, &'static str)>,
}

impl Chart {
    pub(super) fn new([title, subtitle]: [&str; 2], x: Axis, y: Axis) -> Self {
        let (width, height) = (x.pixels, y.pixels);
        let mut elements = vec![
            text([width / 2.0, -40.0], r#"font-size="18""#, title),
            text([width / 2.0, -16.0], "", subtitle),
            text([width / 2.0, height + 44.0], "", x.name),
            text([-height / 2.0, 18.0 - LEFT], r#"transform="rotate(-90)""#, y.name),
        ];
        for (at, label) in x.ticks() {
            elements.push(format!(r##"<path d="M{at:.1} 0V{}" stroke="#ddd"/>"##, height + 5.0));
            elements.push(text([at, height + 20.0], "", &label));
        }
        for (at, label) in y.ticks() {
            elements.push(format!(r##"<path d="M-5 {at:.1}H{width}" stroke="#ddd"/>"##));
            elements.push(text([-9.0, at + 4.0], r#"text-anchor="end""#, &label));
        }
        Self { x, y, elements, legend: Vec::new() }
    }

    /// Fills rectangles, each given by two opposite corners.
    pub(super) fn rectangles(&mut self, color: &str, corners: &[[[f64; 2]; 2]]) {
        let outline = |corners: &[[f64; 2]; 2]| {
            let [[x0, y0], [x1, y1]] = corners.map(|corner| self.place(corner));
            format!("M{x0:.1} {y0:.1}H{x1:.1}V{y1:.1}H{x0:.1}z")
        };
        let path: String = corners.iter().map(outline).collect();
        self.elements.push(format!(r#"<path d="{path}" fill="{color}" shape-rendering="crispEdges"/>"#));
    }

    /// Joins points, and names the line in the legend.
    pub(super) fn line(&mut self, name: String, color: &'static str, points: &[[f64; 2]]) {
        self.draw(Stroke::Plain(color), points);
        self.legend.push((name, color));
    }

    /// Joins points.
    pub(super) fn draw(&mut self, stroke: Stroke, points: &[[f64; 2]]) {
        let points: Vec<_> = points.iter().map(|&point| self.place(point)).collect();
        self.elements.push(polyline(stroke, &points));
    }

    /// Rules faint lines at 2 to 9 times each power of ten, where the height is a decimal logarithm with whole ends.
    pub(super) fn rule_decades(&mut self) {
        let powers = self.y.ends[1] as i32..self.y.ends[0] as i32;
        let heights =
            powers.flat_map(|power| (2..10).map(move |digit| f64::from(power) + f64::from(digit).log10()));
        let path: String =
            heights.map(|height| format!("M0 {:.1}H{}", self.y.offset(height), self.x.pixels)).collect();
        self.elements.insert(0, format!(r##"<path d="{path}" stroke="#f1f1f1"/>"##));
    }

    pub(super) fn finish(self) -> String {
        document(self.size(), &self.group([0.0, 0.0]))
    }

    fn size(&self) -> [f64; 2] {
        [LEFT + self.x.pixels + RIGHT, TOP + self.y.pixels + BOTTOM]
    }

    /// The chart, with the corner of its margins here.
    fn group(mut self, [left, top]: [f64; 2]) -> String {
        let (width, height) = (self.x.pixels, self.y.pixels);
        for (row, (name, color)) in (1..).zip(&self.legend) {
            let y = 20.0 * f64::from(row);
            self.elements.push(polyline(Stroke::Plain(color), &[[width - 36.0, y], [width - 12.0, y]]));
            self.elements.push(text([width - 44.0, y + 4.0], r#"text-anchor="end""#, name));
        }
        format!(
            r##"<g transform="translate({} {})" text-anchor="middle">
{}
<rect width="{width}" height="{height}" fill="none" stroke="#444"/>
</g>"##,
            left + LEFT,
            top + TOP,
            self.elements.join("\n")
        )
    }

    fn place(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.x.offset(x), self.y.offset(y)]
    }
}

/// Charts of one size in rows, under one title and legend.
pub(super) fn sheet(title: &str, legend: &[(&str, Stroke)], charts: Vec<Chart>) -> String {
    const ENTRY: f64 = 100.0;
    let ([width, height], count) = (charts.first().map_or([0.0; 2], Chart::size), charts.len());
    let size = [width * count.min(COLUMNS) as f64, HEADING + height * count.div_ceil(COLUMNS) as f64];
    let mut elements = vec![text([size[0] / 2.0, 26.0], r#"text-anchor="middle" font-size="15""#, title)];
    for (index, &(name, stroke)) in legend.iter().enumerate() {
        let x = size[0] / 2.0 + ENTRY * (index as f64 - (legend.len() + 1) as f64 / 2.0);
        elements.push(polyline(stroke, &[[x, 50.0], [x + 24.0, 50.0]]));
        elements.push(text([x + 32.0, 54.0], "", name));
    }
    let corner =
        |index: usize| [width * (index % COLUMNS) as f64, HEADING + height * (index / COLUMNS) as f64];
    elements.extend(charts.into_iter().enumerate().map(|(index, chart)| chart.group(corner(index))));
    document(size, &elements.join("\n"))
}

fn document([width, height]: [f64; 2], content: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}""#);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13">
<rect {size} fill="white"/>
{content}
</svg>
"#
    )
}

fn polyline(stroke: Stroke, points: &[[f64; 2]]) -> String {
    let (color, style) = match stroke {
        Stroke::Plain(color) => (color, r#"stroke-width="1.5""#),
        Stroke::Dashed(color) => (color, r#"stroke-width="1.5" stroke-dasharray="5 4""#),
        Stroke::Marked(color) => (color, r#"stroke-width="2.5""#),
    };
    let dot = |[x, y]: &[f64; 2]| format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="{color}"/>"#);
    let is_marked =
        matches!(stroke, Stroke::Marked(_)) || matches!((stroke, points), (Stroke::Dashed(_), [_]));
    let dots: String = points.iter().filter(|_| is_marked).map(dot).collect();
    let points = Vec::from_iter(points.iter().map(|[x, y]| format!("{x:.1},{y:.1}"))).join(" ");
    format!(r#"<polyline points="{points}" fill="none" stroke="{color}" {style}/>{dots}"#)
}

/// `content` stays text: markup is escaped, and what XML cannot hold is replaced.
fn text([x, y]: [f64; 2], attributes: &str, content: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let content = content.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{}</text>"#,
        content.replace(is_forbidden, "\u{fffd}")
    )
}
