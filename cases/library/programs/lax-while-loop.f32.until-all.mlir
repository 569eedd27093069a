// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<19xf32>) -> (tensor<19xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.while(%iterArg = %arg0) : tensor<19xf32>
    cond {
      %1 = stablehlo.abs %iterArg : tensor<19xf32>
      %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<19xf32>
      %3 = stablehlo.compare GT, %1, %2, FLOAT : (tensor<19xf32>, tensor<19xf32>) -> tensor<19xi1>
      %c = stablehlo.constant dense<false> : tensor<i1>
      %4 = stablehlo.reduce(%3 init: %c) applies stablehlo.or across dimensions = [0] : (tensor<19xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    } do {
      %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<19xf32>
      %2 = stablehlo.divide %iterArg, %1 : tensor<19xf32>
      stablehlo.return %2 : tensor<19xf32>
    }
    return %0 : tensor<19xf32>
  }
}
