# yaml-language-server: $schema=../../schema/disease.json
name: Sporotrichosis
synonyms:
  - rose gardener's disease
  - Sporothrix infection
  - lymphocutaneous sporotrichosis
  - fixed cutaneous sporotrichosis
mondo: MONDO:0005968
icd10cm: [B42]
expected: 0.000002
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.3, 65+: 1}
usual_ages: {from: 12, to: 73}
urgency: routine
course: chronic
risks:
  animal-bite: 8
  cat-contact: 8
  heavy-alcohol-use: 1.6
  latin-america-stay: 10
  rural-residence: 4
  skin-break: 12
  soil-exposure: 60
findings:
  antibiotic-failure: 0.58
  arm-rash: 0.48
  chronic-crusted-ulcer: 0.38
  chronic-inflammatory-infiltrate: 0.4
  course-days: 0.06
  course-months: 0.44
  course-weeks: 0.5
  draining-sinus: 0.08
  enlarging-skin-lesion: 0.42
  facial-rash: 0.13
  fever: 0.06
  granulomatous-inflammation: 0.7
  hand-rash: 0.38
  hand-swelling: 0.12
  inoculation-lesion: 0.72
  joint-pain: 0.07
  leg-rash: 0.15
  lymphadenopathy: 0.25
  lymphangitis: 0.28
  multinucleated-giant-cells: 0.3
  necrotizing-granulomas: 0.15
  papules: 0.28
  poor-wound-healing: 0.38
  positive-wound-culture: 0.5
  pruritus: 0.12
  skin-crusting: 0.32
  skin-erythema: 0.42
  skin-induration: 0.25
  skin-nodule: 0.8
  skin-plaques: 0.22
  skin-tenderness: 0.25
  skin-ulcer: 0.58
  sporothrix: 0.9
  sporotrichoid-nodules: 0.7
  subcutaneous-nodules: 0.55
  suppurative-granulomas: 0.6
  verrucous-lesion: 0.17
  violaceous-lesions: 0.22
  wound-pus: 0.25
