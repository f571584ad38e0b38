# yaml-language-server: $schema=../schema/findings.json

axillary-lump:
  name: Axillary lump
  kind: sign
  background: 0.003
  wordings:
    - underarm lump
    - underarm mass
    - underarm swelling
    - "axillary {mass|swelling}"
    - armpit lump
    - armpit mass
    - armpit swelling
    - "{knot|bump|kernel} {armpit|underarm}"

benign-breast-imaging:
  name: Oval circumscribed breast mass on imaging
  kind: costly-test
  background: 0.001
  wordings:
    - "BI-RADS {2|3}"
    - "oval {hypoechoic|circumscribed} mass breast"
    - wider than tall
    - popcorn calcification breast

bloody-nipple-discharge:
  name: Bloody nipple discharge
  is_a: [nipple-discharge]
  kind: sign
  background: 0.0002
  wordings:
    - "{blood|bleeding} nipple"
    - "{serosanguineous|blood-stained|sanguineous} nipple discharge"
    - "blood {bra|stain bra}"

breast-cysts:
  name: Breast cysts
  hpo: HP:6001046
  kind: costly-test
  background: 0.002
  wordings:
    - "{simple|anechoic|multiple} cysts breast"
    - cystic breast lesion
    - breast microcysts

breast-implants:
  name: Breast implants
  kind: history
  background: 0.005
  wordings:
    - "breast {augmentation|prosthesis}"
    - "{silicone|textured} implants"

breast-lump:
  name: Breast lump
  hpo: HP:0032408
  kind: sign
  background: 0.004
  wordings:
    - "breast {mass|nodule|lesion|tumor}"
    - "{mass|lump} {upper outer quadrant|retroareolar|subareolar}"

breast-microcalcifications:
  name: Breast microcalcifications
  hpo: HP:0040403
  kind: costly-test
  background: 0.0005
  wordings:
    - "{pleomorphic|clustered|linear branching} microcalcifications"
    - "{calcifications|microcalcifications} {mammogram|mammography}"

breast-pain:
  name: Breast pain
  hpo: HP:0034265
  kind: symptom
  background: 0.006
  wordings:
    - mastalgia
    - mastodynia
    - "{sore|tender|aching|painful} breasts"
    - "breast {tenderness|discomfort|soreness}"

breast-redness:
  name: Breast redness
  kind: sign
  background: 0.0005
  wordings:
    - "breast {erythema|warmth}"
    - "{red|hot|inflamed|erythematous} breast"
    - "red {area|patch} on breast"
    - red painful area breast
    - breast hot and red

breast-skin-dimpling:
  name: Dimpled or thickened breast skin
  kind: sign
  background: 0.0002
  wordings:
    - "breast {dimpling|puckering|tethering|skin thickening|skin retraction}"
    - "orange peel {skin|breast}"
    - "{puckered|dimpled} skin breast"
    - "{dent|pucker|indentation} breast"
    - "breast skin {puckers|drawn inward|flattening}"

breast-swelling:
  name: Breast swelling
  kind: sign
  background: 0.001
  wordings:
    - "{swollen|engorged|heavy} breast"
    - "breast {engorgement|edema|fullness}"
    - one breast larger

breast-ulceration:
  name: Breast ulceration
  kind: sign
  background: 0.0001
  wordings:
    - "{ulcerated|fungating} breast"
    - "breast {ulcer|wound}"

cracked-nipples:
  name: Cracked nipples
  kind: sign
  sex: female
  background: 0.0005
  wordings:
    - "{sore|fissured|painful|damaged} nipples"
    - "nipple {pain|fissure|trauma}"

cyclical-breast-pain:
  name: Cyclical breast pain
  is_a: [breast-pain]
  kind: symptom
  sex: female
  background: 0.002
  wordings:
    - "cyclic {mastalgia|breast pain}"
    - "breast {pain|tenderness|lumps} {before|with} {periods|menses}"
    - premenstrual breast
    - "breasts {sore|ache|heavy} before period"
    - breast soreness eases when period starts

failure-to-lactate:
  name: Failure to lactate
  hpo: HP:0031109
  kind: symptom
  sex: female
  background: 0.0002
  wordings:
    - agalactia
    - lactation failure
    - "{unable|inability} {breastfeed|lactate}"
    - milk never came

fluctuant-breast-lump:
  name: Fluctuant breast lump
  is_a: [breast-lump]
  kind: sign
  background: 0.0001
  wordings:
    - "fluctuant breast {mass|swelling}"
    - "breast {fluid collection|pus}"

green-nipple-discharge:
  name: Green nipple discharge
  is_a: [nipple-discharge]
  kind: sign
  background: 0.0003
  wordings:
    - "{greenish|brown|multiductal|purulent|sticky} nipple discharge"

hard-breast-lump:
  name: Hard or fixed breast lump
  is_a: [breast-lump, hard-fixed-mass]
  kind: sign
  background: 0.0004
  wordings:
    - "{hard|fixed|irregular|immobile} breast {mass|lump}"
    - "mass fixed {chest wall|pectoralis}"
    - breast {lump|mass} {not move|stuck to skin}
    - "{craggy|stony|gritty|rock-like} breast {lump|mass}"
    - "hard {knot|thickening} breast"

intraductal-mass:
  name: Mass in a dilated breast duct
  kind: costly-test
  background: 0.0001
  wordings:
    - "intraductal {lesion|nodule|filling defect} breast"
    - "dilated {retroareolar|subareolar|lactiferous} duct"
    - "{ductography|galactography} filling defect"

lactating:
  name: Lactation
  kind: history
  sex: female
  background: 0.005
  wordings:
    - "{nursing|lactating} {mother|woman}"
    - "{nursing|breast-feeding} her {baby|infant}"
    - pumping breast milk
    - blocked milk duct
    - "nursing her {newborn|week old|month old}"
    - breast milk came in
    - expressing milk for baby

large-growing-breast-lump:
  name: Rapidly growing breast mass
  is_a: [breast-lump, rapidly-growing-mass]
  kind: sign
  background: 0.0001
  wordings:
    - "{rapidly enlarging|giant|huge|bosselated} breast {mass|lump}"

lobulocentric-granulomas:
  name: Granulomas centered on breast lobules
  kind: invasive
  background: 0.0001
  wordings:
    - lobulocentric granulomas
    - granulomatous lobulitis

lumpy-breasts:
  name: Lumpy breasts
  kind: sign
  background: 0.003
  wordings:
    - "{nodular|ropy|cobblestone} {breasts|breast tissue}"
    - "breast {nodularity|thickening}"
    - "{multiple|bilateral} breast lumps"

mobile-breast-lump:
  name: Smooth mobile breast lump
  is_a: [breast-lump, mobile-mass]
  kind: sign
  background: 0.001
  wordings:
    - "{mobile|rubbery|movable|well-circumscribed} breast {mass|lump}"
    - breast mouse
    - "breast mass {freely mobile|smooth}"
    - breast {lump|mass} {moves|slips|moving} {easily|freely|under fingers}
    - "breast lump {slides|rolls|slippery}"
    - breast lump like a marble

nipple-discharge:
  name: Nipple discharge
  kind: symptom
  background: 0.002
  wordings:
    - breast discharge
    - "{leaking|oozing} nipple"
    - fluid from nipple

nipple-eczema:
  name: "Scaly, eroded nipple"
  kind: sign
  background: 0.0001
  wordings:
    - "{eczematous|scaly|crusted|itchy|ulcerated|erosion|rash} {nipple|areola}"

nipple-retraction:
  name: Nipple retraction
  hpo: HP:0003186
  kind: sign
  background: 0.0004
  wordings:
    - "{inverted|retracted} nipple"
    - "nipple {inversion|pulled in}"

painless-breast-lump:
  name: Painless breast lump
  is_a: [breast-lump, painless-mass]
  kind: sign
  background: 0.001
  wordings:
    - "{painless|nontender} breast {mass|lump}"

single-duct-discharge:
  name: Clear discharge from one nipple
  is_a: [nipple-discharge]
  kind: sign
  background: 0.0003
  wordings:
    - "{serous|clear|unilateral|single-duct|spontaneous} nipple discharge"
    - uniductal

suspicious-breast-imaging:
  name: Suspicious breast imaging
  kind: costly-test
  background: 0.0005
  wordings:
    - "BI-RADS {4|5}"
    - "spiculated {breast|mammogram}"
    - abnormal mammogram
    - irregular hypoechoic breast
    - taller than wide breast
    - "architectural distortion {breast|mammogram}"
    - "irregular hypoechoic {area|mass} shadowing"
    - suspicious calcifications

tender-breast-lump:
  name: Tender breast lump
  is_a: [breast-lump, painful-mass]
  kind: sign
  background: 0.0008
  wordings:
    - "{tender|painful} breast {mass|lump}"
