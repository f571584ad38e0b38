# yaml-language-server: $schema=../../schema/disease.json
name: Balanitis
synonyms:
  - balanoposthitis
  - candidal balanitis
  - posthitis
  - inflamed glans penis
  - foreskin infection
mondo: MONDO:0006672
icd10cm: [N48.1, N47.6, B37.42]
expected: 0.00025
ages: {"<15": 2.2, 15-44: 1, 45-64: 0.8, 65+: 0.7}
usual_ages: {from: 2, to: 74}
sex: male
urgency: routine
course: acute
risks:
  known-diabetes: 3
  recent-antibiotics: 2
  sexually-active: 1.3
  sglt2-inhibitor-use: 8
  skin-irritant-exposure: 5
findings:
  balanitis: 0.93
  burning-pain: 0.2
  candida: 0.42
  course-days: 0.52
  course-hours: 0.25
  course-months: 0.08
  course-weeks: 0.15
  desquamation: 0.08
  dysuria: 0.35
  episodic-course: 0.2
  erythematous-patches: 0.35
  fever: 0.04
  foul-wound-odor: 0.18
  fussiness: 0.08
  genital-itching: 0.6
  genital-ulcer: 0.12
  glycosuria: 0.14
  gradual-onset: 0.3
  group-a-streptococcus: 0.06
  high-hba1c: 0.18
  hyperglycemia: 0.17
  inguinal-lymphadenopathy: 0.08
  local-tenderness: 0.35
  nonretractile-foreskin: 0.32
  obesity: 0.32
  papules: 0.18
  penile-pain: 0.68
  penile-swelling: 0.55
  positive-koh: 0.32
  pruritus: 0.6
  rash: 0.4
  recurrent-candidiasis: 0.1
  satellite-lesions: 0.11
  skin-burning: 0.35
  skin-erosions: 0.18
  skin-erythema: 0.45
  skin-fissures: 0.17
  skin-maceration: 0.14
  skin-tenderness: 0.35
  uncircumcised: 0.82
  urethral-discharge: 0.14
  voiding-difficulty: 0.1
  weeping-rash: 0.1
  white-genital-plaques: 0.14
