# yaml-language-server: $schema=../schema/findings.json

painless-mass:
  name: Painless lump
  kind: sign
  background: 0.002
  exclusive: [mass-pain]
  wordings:
    - "{painless|asymptomatic|indolent} {mass|swelling|nodule}"
    - nontender nodule

painful-mass:
  name: Painful lump
  kind: sign
  background: 0.003
  exclusive: [mass-pain]
  wordings:
    - "{painful|tender} {mass|nodule}"

slow-growing-mass:
  name: Slow growing mass
  kind: sign
  background: 0.002
  exclusive: [mass-growth]
  wordings:
    - "{slowly|gradually} {growing|enlarging|increasing} {mass|lump|swelling|nodule}"
    - "{mass|lump|swelling} present for years"

rapidly-growing-mass:
  name: Rapidly growing mass
  kind: sign
  background: 0.001
  exclusive: [mass-growth]
  wordings:
    - "{rapidly|fast|quickly} {growing|enlarging|increasing} {lump|swelling|tumor}"
    - rapidly enlarging mass

hard-fixed-mass:
  name: Hard fixed mass
  kind: sign
  background: 0.001
  exclusive: [mass-mobility]
  wordings:
    - "{immobile|fixed|nonmobile|stony hard} {mass|lump}"
    - mass adherent underlying

mobile-mass:
  name: Mobile mass
  kind: sign
  background: 0.002
  exclusive: [mass-mobility]
  wordings:
    - "{mobile|movable} {lump|mass|nodule}"

circumscribed-mass:
  name: Well-circumscribed mass
  kind: costly-test
  background: 0.002
  wordings:
    - "{well-defined|encapsulated|well-demarcated} {mass|tumor}"

heterogeneous-mass:
  name: Heterogeneous mass
  kind: costly-test
  background: 0.002
  wordings:
    - "heterogeneously enhancing {mass|tumor|lesion}"
    - "heterogeneous {tumor|enhancement}"

infiltrative-mass:
  name: Infiltrative mass
  kind: costly-test
  background: 0.001
  wordings:
    - "{ill-defined|poorly defined|infiltrating} {mass|tumor}"

calcified-mass:
  name: Calcified mass
  kind: costly-test
  background: 0.001
  wordings:
    - "{mass|tumor} {calcifications|calcified}"

solid-cystic-mass:
  name: Mixed solid and cystic mass
  kind: costly-test
  background: 0.001
  wordings:
    - "solid cystic {tumor|lesion|components}"

fatty-mass:
  name: Fat-containing mass
  kind: costly-test
  background: 0.001
  wordings:
    - "{fat density|fat signal|lipomatous} {mass|tumor|lesion}"

deep-pelvic-tumor:
  name: Large tumor filling the pelvis
  kind: costly-test
  background: 0.001
  wordings:
    - "abdominopelvic {tumor|mass}"
    - presacral lesion
