# yaml-language-server: $schema=../../schema/disease.json
name: Phyllodes tumor
synonyms: [cystosarcoma phyllodes, phyllodes tumor of the breast, malignant phyllodes tumor, borderline phyllodes tumor]
mondo: MONDO:0005078
icd10cm: [D48.6]
expected: 0.000008
ages: {"<15": 0.04, 15-44: 1.1, 45-64: 1.7, 65+: 0.5}
usual_ages: {from: 22, to: 67}
sexes: {male: 1, female: 300}
urgency: routine
course: chronic
risks:
  asian-ancestry: 1.6
findings:
  axillary-lymphadenopathy: 0.11
  benign-breast-imaging: 0.38
  biphasic-tumor: 0.52
  bloody-nipple-discharge: 0.03
  breast-lump: 0.95
  breast-pain: 0.2
  breast-redness: 0.08
  breast-skin-dimpling: 0.1
  breast-swelling: 0.42
  breast-ulceration: 0.09
  cd34-positive: 0.42
  circumscribed-mass: 0.75
  course-days: 0.03
  course-months: 0.75
  course-weeks: 0.22
  dilated-chest-wall-veins: 0.15
  fibroepithelial-lesion: 0.82
  hard-breast-lump: 0.35
  heterogeneous-mass: 0.58
  high-mitotic-activity: 0.35
  hypervascular-mass: 0.4
  large-growing-breast-lump: 0.75
  leaf-like-stroma: 0.92
  lung-metastases: 0.04
  mobile-breast-lump: 0.68
  myxoid-stroma: 0.3
  myxoma-histology: 0.07
  nuclear-pleomorphism: 0.32
  painless-breast-lump: 0.75
  rapidly-growing-mass: 0.6
  sarcoma-histology: 0.15
  slow-growing-mass: 0.3
  sma-positive: 0.3
  solid-cystic-mass: 0.4
  spindle-cells: 0.58
  suspicious-breast-imaging: 0.42
  tumor-necrosis: 0.15
  vimentin-positive: 0.55
