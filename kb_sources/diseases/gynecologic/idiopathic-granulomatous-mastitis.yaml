# yaml-language-server: $schema=../../schema/disease.json
name: Idiopathic granulomatous mastitis
synonyms: [granulomatous mastitis, granulomatous lobular mastitis, cystic neutrophilic granulomatous mastitis]
mondo: MONDO:0018987
icd10cm: [N61.2]
expected: 0.000006
ages: {"<15": 0.01, 15-44: 2.5, 45-64: 0.4, 65+: 0.04}
usual_ages: {from: 24, to: 48}
sex: female
urgency: routine
course: chronic
broader: mastitis
risks:
  multiparity: 3
findings:
  abscess-on-imaging: 0.4
  antibiotic-failure: 0.7
  axillary-lymphadenopathy: 0.35
  breast-lump: 0.92
  breast-pain: 0.7
  breast-redness: 0.5
  breast-skin-dimpling: 0.2
  breast-swelling: 0.5
  breast-ulceration: 0.2
  chronic-inflammatory-infiltrate: 0.7
  course-days: 0.1
  course-months: 0.45
  course-weeks: 0.45
  draining-sinus: 0.35
  erythema-nodosum: 0.1
  fever: 0.1
  fluctuant-breast-lump: 0.35
  granulomatous-inflammation: 0.92
  hard-breast-lump: 0.5
  high-crp: 0.35
  high-esr: 0.35
  high-prolactin: 0.2
  joint-pain: 0.06
  leukocytosis: 0.2
  lobulocentric-granulomas: 0.8
  multinucleated-giant-cells: 0.8
  nipple-retraction: 0.2
  noncaseating-granulomas: 0.6
  steroid-responsive: 0.5
  suppurative-granulomas: 0.35
  suspicious-breast-imaging: 0.5
  tender-breast-lump: 0.7
