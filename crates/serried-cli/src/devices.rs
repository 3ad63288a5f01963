//! `serried devices`: what there is to run on.

use serde_json::json;
use serried::Device;

use crate::{Global, Result, Status, output};

pub(crate) fn run(global: &Global) -> Result<Status> {
    let devices = match global.device {
        Device::Auto => serried::devices().into_iter().map(|info| (info.device, info.description)).collect(),
        // A device that is asked for by name has to work, which gives scripts an exit status to test.
        named => vec![(named, Ok(global.context()?.description()))],
    };
    for (device, description) in devices {
        let name = device.to_string();
        match (description, global.json) {
            (Ok(text), true) => output::print(json!({ "device": name, "usable": true, "description": text })),
            (Err(cause), true) => {
                output::print(json!({ "device": name, "usable": false, "reason": cause.to_string() }))
            }
            (Ok(text), false) => output::print(format_args!("{name:8}{text}")),
            (Err(cause), false) => output::print(format_args!("{name:8}cannot be used: {cause}")),
        }?;
    }
    Ok(Status::Success)
}
