// input x: whole 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x8xi1>) -> (tensor<5x8xf32> {jax.result_info = "result[0]"}, tensor<8xi32> {jax.result_info = "result[1]"}, tensor<5x8xi32> {jax.result_info = "result[2]"}, tensor<5xf32> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<5x8xi1>) -> tensor<5x8xf32>
    %1 = stablehlo.convert %arg0 : (tensor<5x8xi1>) -> tensor<5x8xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.reduce(%1 init: %c) applies stablehlo.add across dimensions = [0] : (tensor<5x8xi32>, tensor<i32>) -> tensor<8xi32>
    %3 = stablehlo.convert %arg0 : (tensor<5x8xi1>) -> tensor<5x8xi32>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %4 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<5x8xi32>
    %5 = stablehlo.subtract %4, %3 : tensor<5x8xi32>
    %6 = stablehlo.convert %arg0 : (tensor<5x8xi1>) -> tensor<5x8xi32>
    %7 = stablehlo.convert %6 : (tensor<5x8xi32>) -> tensor<5x8xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<5x8xf32>, tensor<f32>) -> tensor<5xf32>
    %cst_1 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<5xf32>
    %10 = stablehlo.divide %8, %9 : tensor<5xf32>
    return %0, %2, %5, %10 : tensor<5x8xf32>, tensor<8xi32>, tensor<5x8xi32>, tensor<5xf32>
  }
}
