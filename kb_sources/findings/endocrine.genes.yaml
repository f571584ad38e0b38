advanced-bone-age:
  name: Advanced bone age
  kind: routine-test
  background: 0.0005
  exclusive: [bone-age]
  wordings: ["accelerated skeletal maturation", "advanced skeletal age"]
delayed-bone-age:
  name: Delayed bone age
  kind: routine-test
  background: 0.001
  exclusive: [bone-age]
  wordings: ["delayed skeletal maturation", "retarded bone age"]
hypervascular-thyroid:
  name: Increased thyroid blood flow
  kind: costly-test
  background: 0.0005
  wordings: ["thyroid inferno", "hypervascular thyroid", "increased thyroid vascularity"]
heterogeneous-thyroid:
  name: Heterogeneous thyroid on ultrasound
  kind: costly-test
  background: 0.005
  wordings: ["heterogeneous thyroid echotexture", "diffusely hypoechoic thyroid", "thyroid pseudonodules"]
small-pituitary:
  name: Small pituitary gland
  kind: costly-test
  background: 0.001
  wordings: ["pituitary {hypoplasia|atrophy}", "{hypoplastic|atrophic|flattened} pituitary"]
pituitary-blood:
  name: Blood in the pituitary on imaging
  kind: costly-test
  background: 0.0001
  wordings: ["{intrasellar|sellar} hemorrhage", "hemorrhagic {sellar|pituitary} {mass|lesion|macroadenoma}"]
absent-olfactory-bulbs:
  name: Absent olfactory bulbs
  kind: costly-test
  background: 0.0001
  wordings: ["olfactory bulb {aplasia|hypoplasia|agenesis}", "hypoplastic olfactory {bulbs|sulci}"]
lipemia-retinalis:
  name: Lipemia retinalis
  is_a: [very-high-triglycerides]
  kind: sign
  background: 0.0001
  wordings: ["{creamy|milky} retinal vessels"]
lenticonus:
  name: Lenticonus or fleck retinopathy
  kind: sign
  background: 0.0001
  wordings: ["lenticonus", "dot-and-fleck retinopathy", "perimacular flecks"]
