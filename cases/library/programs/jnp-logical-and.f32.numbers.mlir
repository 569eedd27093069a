// input x: whole -2 2
// input y: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<19xf32>, %arg1: tensor<19xf32>) -> (tensor<19xi1> {jax.result_info = "result[0]"}, tensor<19xi1> {jax.result_info = "result[1]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<19xf32>
    %1 = stablehlo.compare NE, %arg0, %0, FLOAT : (tensor<19xf32>, tensor<19xf32>) -> tensor<19xi1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<19xf32>
    %3 = stablehlo.compare NE, %arg1, %2, FLOAT : (tensor<19xf32>, tensor<19xf32>) -> tensor<19xi1>
    %4 = stablehlo.and %1, %3 : tensor<19xi1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<19xf32>
    %6 = stablehlo.compare NE, %arg0, %5, FLOAT : (tensor<19xf32>, tensor<19xf32>) -> tensor<19xi1>
    %7 = stablehlo.not %6 : tensor<19xi1>
    return %4, %7 : tensor<19xi1>, tensor<19xi1>
  }
}
