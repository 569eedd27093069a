// input cotangent: normal 0 1
// input x: uniform 0.25 4
// input y: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>, %arg1: tensor<13xf32>, %arg2: tensor<13xf32>) -> (tensor<13xf32> {jax.result_info = "result[0]"}, tensor<13xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.power %arg1, %arg2 : tensor<13xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %2 = stablehlo.subtract %arg2, %1 : tensor<13xf32>
    %3 = stablehlo.power %arg1, %2 : tensor<13xf32>
    %4 = stablehlo.multiply %arg2, %3 : tensor<13xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %6 = stablehlo.compare EQ, %arg1, %5, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %8 = stablehlo.select %6, %7, %arg1 : tensor<13xi1>, tensor<13xf32>
    %9 = stablehlo.log %8 : tensor<13xf32>
    %10 = stablehlo.multiply %9, %0 : tensor<13xf32>
    %11 = stablehlo.multiply %arg0, %10 : tensor<13xf32>
    %12 = stablehlo.multiply %arg0, %4 : tensor<13xf32>
    return %12, %11 : tensor<13xf32>, tensor<13xf32>
  }
}
