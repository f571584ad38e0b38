# yaml-language-server: $schema=../../schema/disease.json
name: Lichen sclerosus
synonyms:
  - lichen sclerosus et atrophicus
  - vulvar lichen sclerosus
  - balanitis xerotica obliterans
  - kraurosis vulvae
mondo: MONDO:0007899
icd10cm: [L90.0, N90.4, N48.0]
expected: 0.00002
ages: {"<15": 0.5, 15-44: 0.4, 45-64: 1.4, 65+: 2}
usual_ages: {from: 6, to: 82}
sexes: {male: 1, female: 6}
urgency: routine
course: chronic
causes:
  phimosis: 0.06
  urethral-stricture: 0.02
  vulvar-cancer: 0.02
risks:
  known-autoimmune-disease: 3
  known-hashimoto: 3.5
  known-hypothyroidism: 2
  postmenopausal: 3
  uncircumcised: 1.5
findings:
  anal-itching: 0.25
  constipation: 0.12
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  dermal-sclerosis: 0.85
  dyspareunia: 0.42
  dysuria: 0.2
  excoriations: 0.25
  genital-itching: 0.75
  gradual-onset: 0.65
  hyperkeratosis-histology: 0.65
  hypopigmented-patches: 0.45
  interface-dermatitis: 0.55
  lichenification: 0.18
  lichenoid-infiltrate: 0.7
  nocturnal-pruritus: 0.35
  nonretractile-foreskin: 0.5
  painful-defecation: 0.12
  painful-vaginal-penetration: 0.2
  penile-pain: 0.2
  postcoital-bleeding: 0.06
  progressive-course: 0.33
  pruritus: 0.82
  purpura: 0.16
  balanitis: 0.2
  skin-burning: 0.3
  skin-erosions: 0.2
  skin-fissures: 0.35
  skin-plaques: 0.35
  steroid-responsive: 0.5
  thin-skin: 0.5
  thyroid-peroxidase-antibody: 0.15
  truncal-rash: 0.1
  vaginal-candidiasis: 0.08
  vaginal-dryness: 0.18
  vulvar-erythema: 0.28
  vulvar-itching: 0.82
  vulvar-pain: 0.48
  vulvar-scarring: 0.48
  weak-urinary-stream: 0.05
  white-atrophic-plaques: 0.8
  white-genital-plaques: 0.85
