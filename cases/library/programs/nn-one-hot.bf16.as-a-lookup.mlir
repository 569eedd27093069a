// input i: whole -1 7
// input table: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9xi32>, %arg1: tensor<7x3xbf16>) -> (tensor<9x3xbf16> {jax.result_info = "result"}) {
    %0 = call @_one_hot(%arg0) : (tensor<9xi32>) -> tensor<9x7xbf16>
    %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<9x7xbf16>, tensor<7x3xbf16>) -> tensor<9x3xbf16>
    return %1 : tensor<9x3xbf16>
  }
  func.func private @_one_hot(%arg0: tensor<9xi32>) -> tensor<9x7xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<9xi32>) -> tensor<9x1xi32>
    %1 = stablehlo.iota dim = 1 : tensor<1x7xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<9x1xi32>) -> tensor<9x7xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1] : (tensor<1x7xi32>) -> tensor<9x7xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<9x7xi32>, tensor<9x7xi32>) -> tensor<9x7xi1>
    %5 = stablehlo.convert %4 : (tensor<9x7xi1>) -> tensor<9x7xbf16>
    return %5 : tensor<9x7xbf16>
  }
}
