# yaml-language-server: $schema=../../schema/disease.json
name: Pyoderma gangrenosum
synonyms:
  - ulcerative pyoderma gangrenosum
  - peristomal pyoderma gangrenosum
  - postsurgical pyoderma gangrenosum
  - bullous pyoderma
mondo: MONDO:0018824
icd10cm: [L88]
expected: 0.00001
ages: {"<15": 0.1, 15-44: 0.9, 45-64: 1.5, 65+: 1.2}
usual_ages: {from: 21, to: 80}
sexes: {male: 1, female: 1.6}
urgency: urgent
course: chronic
risks:
  cocaine-use: 2
  known-blood-cancer: 7
  known-crohn-disease: 25
  known-inflammatory-bowel-disease: 30
  known-myeloid-disorder: 12
  known-rheumatoid-arthritis: 8
  known-ulcerative-colitis: 30
  recent-surgery: 3
  skin-break: 3
findings:
  anemia: 0.35
  antibiotic-failure: 0.65
  atrophic-scars: 0.28
  bleeding-skin-lesion: 0.15
  bloody-diarrhea: 0.07
  bullae: 0.14
  course-days: 0.22
  course-hours: 0.01
  course-months: 0.32
  course-weeks: 0.45
  diarrhea: 0.12
  enlarging-skin-lesion: 0.55
  fever: 0.25
  high-crp: 0.72
  high-esr: 0.65
  joint-pain: 0.22
  leg-pain: 0.48
  leg-rash: 0.3
  leukocytosis: 0.45
  limb-swelling: 0.2
  malaise: 0.25
  monoclonal-protein: 0.08
  myalgia: 0.1
  neutrophilia: 0.45
  neutrophilic-dermal-infiltrate: 0.8
  p-anca: 0.1
  painful-skin-lump: 0.25
  painful-skin-ulcer: 0.85
  pathergy: 0.35
  poor-wound-healing: 0.62
  pustular-rash: 0.42
  pyoderma-gangrenosum: 0.82
  rapid-progression: 0.48
  severe-pain: 0.45
  skin-erythema: 0.52
  skin-induration: 0.2
  skin-necrosis: 0.48
  skin-nodule: 0.2
  skin-plaques: 0.2
  skin-tenderness: 0.65
  skin-ulcer: 0.93
  skin-warmth: 0.2
  steroid-responsive: 0.6
  violaceous-lesions: 0.55
  wound-dehiscence: 0.12
  wound-pus: 0.48
  wound-slough: 0.42
  papules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
